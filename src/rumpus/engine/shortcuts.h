// Shortcuts for the C that mypyc writes. setup.py includes this before each compiled module.
//
// Rules spend much of their time on short lists of small integers and moves, and mypyc calls a
// function to make, index, extend or free one. Here the usual case of each is done in place. Every
// other case, errors included, goes to the original function, so nothing changes but the speed.

#include <Python.h>
#include <CPy.h>

#if defined(__GNUC__) && !defined(Py_GIL_DISABLED) && !defined(PYPY_VERSION)

#define SHORTCUT static inline __attribute__((always_inline))
#define SLOTS(list) (((PyListObject *)(list))->ob_item)
#define ROOM(list) (((PyListObject *)(list))->allocated)
#define SHARED __attribute__((weak, visibility("hidden")))  // one for the whole library

// Errors and huge integers are rare, so the compiler may move their code out of the way.
#define RARE(function) extern __typeof__(function) function __attribute__((cold))
RARE(CPy_AddTraceback);
RARE(CPy_AttributeError);
RARE(CPy_TypeError);
RARE(CPy_TypeErrorTraceback);
RARE(CPyTagged_IsEq_);
RARE(CPyTagged_IsLt_);

// Integers of one digit are read without asking their sign, and those that number a board are at hand.
#if PY_VERSION_HEX >= 0x030C0000
#define IS_SMALL(number) PyUnstable_Long_IsCompact((PyLongObject *)(number))
#define SMALL(number) PyUnstable_Long_CompactValue((PyLongObject *)(number))
#else
#define IS_SMALL(number) ((size_t)(Py_SIZE(number) + 1) < 3)
#define SMALL(number) (Py_SIZE(number) * (Py_ssize_t)((PyLongObject *)(number))->ob_digit[0])
#endif
#define LEAST_BOXED (-5)
#define MOST_BOXED 4095
SHARED PyObject *quick_boxes[MOST_BOXED - LEAST_BOXED + 1];

// Halves a tagged integer. One that is negative or huge comes out beyond the end of any list.
SHORTCUT size_t quick_place(CPyTagged index) {
    return index >> 1 | index << (CPY_INT_BITS - 1);
}

static inline PyObject *quick_box(CPyTagged number) {
    size_t place = quick_place(number - 2 * LEAST_BOXED);
    if (unlikely(place > MOST_BOXED - LEAST_BOXED)) return CPyTagged_StealAsObject(number);
    if (unlikely(quick_boxes[place] == NULL)) quick_boxes[place] = CPyTagged_StealAsObject(number);
    return Py_NewRef(quick_boxes[place]);
}

static inline PyObject *quick_box_i64(long long number) {
    if (likely(number >= LEAST_BOXED && number <= MOST_BOXED)) return quick_box(2 * number);
    return PyLong_FromLongLong(number);
}

SHORTCUT CPyTagged quick_unbox(PyObject *number) {
    return likely(IS_SMALL(number)) ? (CPyTagged)SMALL(number) << 1 : CPyTagged_FromObject(number);
}

SHORTCUT PyObject *quick_item(PyObject *list, size_t place) {
    PyObject *item = SLOTS(list)[place];
    if (item == NULL) __builtin_unreachable();
    return item;
}

SHORTCUT PyObject *quick_borrow(PyObject *list, CPyTagged index) {
    size_t length = Py_SIZE(list), place = quick_place(index);
    if (likely(place < length)) return quick_item(list, place);
    place = quick_place(index + 2 * length);  // counting from the end
    return likely(place < length) ? quick_item(list, place) : CPyList_GetItemBorrow(list, index);
}

SHORTCUT PyObject *quick_borrow_i64(PyObject *list, int64_t index) {
    if (likely((uint64_t)index < (uint64_t)Py_SIZE(list))) return quick_item(list, index);
    return CPyList_GetItemInt64Borrow(list, index);
}

SHORTCUT bool quick_set(PyObject *list, CPyTagged index, PyObject *item) {
    size_t place = quick_place(index);
    if (unlikely(place >= (size_t)Py_SIZE(list))) return CPyList_SetItem(list, index, item);
    PyObject *old = SLOTS(list)[place];
    SLOTS(list)[place] = item;
    Py_DECREF(old);
    return true;
}

SHORTCUT int quick_append(PyObject *list, PyObject *item) {
    Py_ssize_t length = Py_SIZE(list);
    if (unlikely(length >= ROOM(list))) return PyList_Append(list, item);
    SLOTS(list)[length] = Py_NewRef(item);
    Py_SET_SIZE(list, length + 1);
    return 0;
}

SHORTCUT PyObject *quick_extend(PyObject *list, PyObject *more) {
    Py_ssize_t length = Py_SIZE(list);
    if (unlikely(!PyList_CheckExact(list) || !PyList_CheckExact(more) ||
                 length + Py_SIZE(more) > ROOM(list))) {
        return CPyList_Extend(list, more);
    }
    Py_ssize_t added = Py_SIZE(more);
    PyObject **from = SLOTS(more), **to = SLOTS(list);
    for (Py_ssize_t at = 0; at < added; at++) to[length + at] = Py_NewRef(from[at]);
    Py_SET_SIZE(list, length + added);
    Py_RETURN_NONE;
}

// The list keeps its room, since a stack of steps or a hand of cards will soon need it again.
SHORTCUT PyObject *quick_pop(PyObject *list) {
    Py_ssize_t length = Py_SIZE(list);
    if (unlikely(length == 0)) return CPyList_PopLast(list);
    Py_SET_SIZE(list, length - 1);
    return SLOTS(list)[length - 1];
}

// A short list that nobody holds any more is emptied and kept, with its room, to be the next new
// one. Spares are out of the garbage collector's sight, and the interpreter's lock guards them.
#define MOST_SPARES 64
#define MOST_ROOM 32
SHARED PyObject *quick_spares[MOST_SPARES];
SHARED int quick_spare_count;

SHARED void quick_let_go(PyObject *object) {
    if (PyList_CheckExact(object) && ROOM(object) > 0 && ROOM(object) <= MOST_ROOM) {
        PyObject_GC_UnTrack(object);
        PyObject **slots = SLOTS(object);
        for (Py_ssize_t left = Py_SIZE(object); left > 0; left--) {
            Py_XDECREF(slots[left - 1]);  // this can run any code, so spares are counted after it
        }
        Py_SET_SIZE(object, 0);
        if (quick_spare_count < MOST_SPARES) {
            quick_spares[quick_spare_count++] = object;
            return;
        }
    }
    Py_DECREF(object);
}

SHORTCUT void quick_decref(PyObject *object) {
    if (unlikely(Py_REFCNT(object) == 1)) quick_let_go(object);
    else Py_DECREF(object);
}

static inline PyObject *quick_new(Py_ssize_t length) {
    if (unlikely(quick_spare_count == 0 || length < 0 || length > MOST_ROOM)) {
        return PyList_New(length);
    }
    PyObject *list = quick_spares[--quick_spare_count];
    if (unlikely(ROOM(list) < length)) {
        Py_DECREF(list);
        return PyList_New(length);
    }
    for (Py_ssize_t place = 0; place < length; place++) SLOTS(list)[place] = NULL;
    Py_SET_SIZE(list, length);
    PyObject_GC_Track(list);
    return list;
}

// Nearly every move, step and state is of the class asked for, or of a direct subclass.
SHORTCUT int quick_is_a(PyObject *object, PyTypeObject *type) {
    PyTypeObject *own = Py_TYPE(object);
    return likely((own == type) | (own->tp_base == type)) || PyType_IsSubtype(own, type);
}

#undef Py_DECREF
#define Py_DECREF(object) quick_decref((PyObject *)(object))
#undef PyObject_TypeCheck
#define PyObject_TypeCheck(object, type) quick_is_a((PyObject *)(object), type)
#define CPy_TypeCheck(object, type) quick_is_a(object, (PyTypeObject *)(type))
#define CPyTagged_StealAsObject quick_box
#define PyLong_FromLongLong quick_box_i64
#define CPyTagged_FromObject quick_unbox
#define CPyTagged_BorrowFromObject(number) \
    (likely(IS_SMALL(number)) ? (CPyTagged)SMALL(number) << 1 : CPyTagged_BorrowFromObject(number))
#define CPyLong_AsInt64(number) \
    (likely(PyLong_Check(number) && IS_SMALL(number)) ? SMALL(number) : CPyLong_AsInt64(number))
#define CPyList_GetItem(list, index) Py_XNewRef(quick_borrow(list, index))
#define CPyList_GetItemShort CPyList_GetItem
#define CPyList_GetItemInt64(list, index) Py_XNewRef(quick_borrow_i64(list, index))
#define CPyList_GetItemBorrow quick_borrow
#define CPyList_GetItemShortBorrow quick_borrow
#define CPyList_GetItemInt64Borrow quick_borrow_i64
#define CPyList_SetItem quick_set
#define CPyList_SetItemUnsafe(list, index, item) (SLOTS(list)[index] = (item))
#define CPyList_PopLast quick_pop
#define CPyList_Extend quick_extend
#define PyList_Append quick_append
#define PyList_New quick_new

#endif
