// Sets the JSON that document.py gives. Its strings are shown as they are, and never evaluated.

#let data = json(bytes(sys.inputs.data))
#let paper = (width: data.paper.width * 1mm, height: data.paper.height * 1mm)
#let ink = rgb("#1d2a30")
#let accent = rgb("#27505e")
#let faint = rgb("#5d6b70")
#let wash = rgb("#eef3f4")
#let origins = (
  rulebook: (letter: "R", color: accent, means: "from the authors' rulebook"),
  author: (letter: "A", color: rgb("#6a3f8f"), means: "published by the game's makers elsewhere"),
  house: (letter: "H", color: rgb("#a84a00"), means: "a house rule, not the authors'"),
)

#set document(title: data.title, date: none)
#set text(font: ("Liberation Sans", "DejaVu Sans"), size: 9.5pt, fill: ink, lang: "en")
#set par(leading: 0.55em, spacing: 0.8em)
#set page(..paper, margin: data.margin * 1mm, footer: context text(7.5pt, faint, {
  data.title
  h(1fr)
  counter(page).display()
}))
#show heading: set text(accent)
#show heading.where(level: 1): set text(17pt)
#show heading.where(level: 1): set block(below: 4mm)
#show heading.where(level: 2): set text(11.5pt)
#show heading.where(level: 2): set block(above: 5mm, below: 2.4mm)
// A word too long for its column may break anywhere.
#show regex("\S{17,}"): word => word.text.clusters().map(box).join()

// A house rule's badge is hollow, so that it stands out in black and white too.
#let badge(origin) = {
  let (letter, color, ..) = origins.at(origin)
  let hollow = origin == "house"
  box(
    width: 3.4mm, height: 3.4mm, radius: 0.8mm, stroke: 0.6pt + color,
    fill: if hollow { none } else { color },
    align(center + horizon, text(6.5pt, if hollow { color } else { white }, strong(letter))),
  )
}

#let badged(origin, body) = grid(columns: (5.4mm, 1fr), move(dy: -0.55mm, badge(origin)), body)

#let warning() = par(strong(text(rgb("#b0222b"), data.warning)))

#let opening() = {
  block(below: 5mm, text(26pt, accent, strong(data.title)))
  if data.blurb != "" { par(text(12pt, data.blurb)) }
  if data.credit != "" { par(text(faint, data.credit)) }
  let has-pieces = data.parts.any(part => part.leaves != ())
  block(above: 5mm, below: 7mm, fill: wash, inset: 4mm, radius: 2mm, grid(
    columns: (1fr, if has-pieces { 1fr } else { 0mm }), gutter: if has-pieces { 8mm } else { 0mm },
    {
      strong(if data.swaps == () [In this copy] else [Only the cards that changed])
      parbreak()
      outline(title: none, depth: 1)
      par(text(faint, data.setup.join(" ")))
      if data.warning != none { warning() }
    },
    if has-pieces [
      *To print it*

      Use #data.paper.title paper at actual size, not "fit to page".
      #if data.duplex [Print on both sides, flipping on the long edge.] else [Print on one side.]
      Cut along the lines that the crop marks point to. This bar should measure 50 mm:

      #rect(width: 50mm, height: 1.2mm, fill: accent)
    ],
  ))
}

#let rules() = {
  heading[Rules]
  let used = data.rules.map(section => section.rules.map(rule => rule.origin)).flatten()
  let legend = origins.pairs().filter(((origin, _)) => origin in used).map(((origin, about)) => {
    (badge(origin), text(8pt, faint, about.means) + h(4mm))
  }).flatten()
  block(below: 5mm, grid(columns: 2 * origins.len(), column-gutter: 1.4mm, align: horizon, ..legend))
  columns(2, gutter: 8mm, for section in data.rules {
    if section.title != "" { heading(level: 2, section.title) }
    for rule in section.rules {
      block(spacing: 3mm, breakable: rule.text.len() > 600, {
        if rule.origin == none { rule.text } else { badged(rule.origin, rule.text) }
      })
    }
  })
}

#let chart(given) = block(breakable: given.rows.len() > 12, above: 6mm, {
  if given.title != "" { heading(level: 2, given.title) }
  if given.note != "" { block(sticky: true, below: 2.4mm, text(8.5pt, faint, given.note)) }
  set text(given.size * 1pt)
  set table.cell(breakable: false)
  table(
    columns: given.widths.map(width => width * 1fr),
    align: given.figures.map(figure => if figure { center } else { left }),
    inset: (x: 0.5em, y: 0.5em),
    stroke: none,
    fill: (_, row) => if row == 0 { accent } else if calc.even(row) { wash },
    table.header(..given.columns.map(title => text(white, strong(title)))),
    ..given.rows.flatten(),
    table.hline(stroke: 0.5pt + accent),
  )
})

#let pictures = data.pictures.map(bytes)

#let put(spot) = {
  let (width, height) = (spot.width * 1mm, spot.height * 1mm)
  let size = if spot.turn == 0 { (width: width, height: height) } else { (width: height, height: width) }
  let picture = image(pictures.at(spot.picture), format: "svg", fit: "stretch", ..size)
  place(top + left, dx: spot.x * 1mm, dy: spot.y * 1mm, {
    rotate(spot.turn * 1deg, reflow: true, picture)
  })
}

// Names the sheet in whichever margin has room.
#let caption(spots, words) = {
  let words = text(6.5pt, faint, words)
  let lowest = calc.max(..spots.map(spot => spot.y + spot.height))
  if data.paper.height - lowest >= 13 {
    place(bottom + center, dy: -5.5mm, words)
  } else if calc.min(..spots.map(spot => spot.x)) >= 12 {
    place(left + horizon, dx: 4.5mm, rotate(-90deg, reflow: true, words))
  }
}

#let leaves(part) = for (index, leaf) in part.leaves.enumerate() {
  let name = [#data.title: #part.title, sheet #(index + 1) of #part.leaves.len()]
  page({
    if index == 0 { place(hide(heading(part.title))) }
    leaf.faces.map(put).join()
    for (x1, y1, x2, y2) in leaf.marks {
      place(top + left, line(start: (x1 * 1mm, y1 * 1mm), end: (x2 * 1mm, y2 * 1mm), stroke: 0.3pt))
    }
    caption(leaf.faces, name)
  })
  // In a two-sided copy even a sheet with no backs needs its second page.
  if data.duplex {
    page({
      leaf.backs.map(put).join()
      place(bottom + center, dy: -5.5mm, if leaf.backs == () { text(6.5pt, faint)[Back of #name] })
    })
  }
}

// Sets the body wider and wider, until it fits the page when shrunk back to the page's width.
#let on-one-page(body) = layout(room => {
  let set-at(percent) = block(width: room.width * 100 / percent, body)
  let fits(percent) = measure(set-at(percent)).height * percent / 100 <= room.height
  let percent = range(100, 5, step: -5).find(fits)
  scale(percent * 1%, origin: top + left, reflow: true, box(set-at(percent)))
})

#if data.has_opening { opening() }
#data.swaps.map(chart).join()
#if data.rules != () { rules() }
#for part in data.parts.filter(part => part.charts != ()) {
  let body = {
    heading(part.title)
    if not data.has_opening and data.warning != none { warning() }
    part.charts.map(chart).join()
  }
  page(flipped: part.sideways, if part.one_page { on-one-page(body) } else { body })
}
#let cut-outs = data.parts.filter(part => part.leaves != ())
#if cut-outs != () {
  if data.duplex { pagebreak(weak: true, to: "odd") }
  set page(margin: 0mm, footer: none)
  cut-outs.map(leaves).join()
}
