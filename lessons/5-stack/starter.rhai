// A stack: the last item in is the first one out.

// Begin with `init`, `push` and `size`. Keep the items in the array `stack.items`, top last.

fn init(stack) {
    // Lesson 1: make the stack ready for use, with nothing in it.
}

fn push(stack, item) {
    // Lesson 1: put `item` on top.
}

fn pop(stack) {
    // Lesson 1: remove the top item and return it, or return () if there is none.
}

fn peek(stack) {
    // Lesson 1: return the top item but leave it there, or return () if there is none.
}

fn size(stack) {
    // Lesson 1: return how many items there are.
}

fn is_empty(stack) {
    // Lesson 1: return true if there are no items, and false otherwise.
}

fn clear(stack) {
    // Lesson 1: remove every item.
}

fn deal(columns, cards) {
    // Lesson 3: push the cards on the columns in turn.
}

fn move_cards(from, to, count) {
    // Lesson 3: move the top `count` cards of `from` onto `to`, keeping their order.
}
