fn card_at(stack, depth) {
    if depth >= stack.size() { return (); }
    for i in 0..depth {
        stack.pop();
    }
    stack.peek()
}

fn run_length(stack) {
    if stack.is_empty() { return 0; }
    let length = 1;
    while stack.size() > 1 {
        let card = stack.pop();
        if !goes_on(card, stack.peek()) { return length; }
        length += 1;
    }
    length
}

fn goes_on(card, top) {
    card.rank == top.rank - 1 && card.colour != top.colour
}
