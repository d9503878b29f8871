// The stack: the model answer. It is a ring of nodes, linked both ways through a header.
// The top is header.next, and the bottom is header.previous.

// header: an empty stack is a header that points to itself.
fn init(stack) {
    let header = new_node(());
    header.next = header;
    header.previous = header;
    stack.header = header;
    stack.count = 0;
}

fn is_empty(stack) {
    stack.count == 0
}

fn size(stack) {
    stack.count
}

// links: whenever one node points on to another, that one points back.
fn link(first, second) {
    first.next = second;
    second.previous = first;
}

fn push(stack, item) {
    let node = new_node(item);
    link(node, stack.header.next);
    link(stack.header, node);
    stack.count += 1;
}

fn pop(stack) {
    // underflow: an empty stack gives nothing, and stays as it is.
    if is_empty(stack) { return (); }
    let top = stack.header.next;
    link(stack.header, top.next);
    stack.count -= 1;
    top.value
}

fn peek(stack) {
    if is_empty(stack) { return (); }
    stack.header.next.value
}

fn clear(stack) {
    init(stack);
}

// deal: the cards go to the eight columns in turn.
fn deal(columns, cards) {
    for i in 0..cards.len() {
        push(columns[i % 8], cards[i]);
    }
}

// move-cards: going through a spare stack turns the cards over twice, which keeps their order.
fn move_cards(from, to, count) {
    let hand = new_store();
    init(hand);
    for i in 0..count {
        push(hand, pop(from));
    }
    while !is_empty(hand) {
        push(to, pop(hand));
    }
}
