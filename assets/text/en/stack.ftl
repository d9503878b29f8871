stack-title = The stack

# The rules.
stack-rule-push = `push` puts an item on top, and leaves those under it as they were.
stack-rule-pop = `pop` takes the top item off, and returns it.
stack-rule-peek = `peek` returns the top item, and changes nothing.
stack-rule-size = `size` returns how many items there are.
stack-rule-is-empty = `is_empty` returns true if there is no item, and false otherwise.
stack-rule-clear = `clear` takes every item off.
stack-rule-underflow = On an empty stack, `pop` and `peek` return `()` and change nothing.
stack-rule-header = `init` gives the stack a header node, which holds no item.
stack-rule-links = The nodes make a ring through the header. Whenever a node's `next` is another, that one's `previous` is the first.
stack-rule-deal = `deal` pushes the cards on the eight columns in turn.
stack-rule-move-cards = `move_cards` takes the top cards of one stack to another, and keeps their order.

# What is wrong.
stack-call = the call `{ $call }`
stack-call-after = the call `{ $call }` after `{ $before }`
stack-the-stack = the stack
stack-named = stack { $name }
stack-next-items = { $stack } holds { $claimed } and not { $truth } (the top is last)
stack-next-answer = it returns { $claimed } and not { $truth }
stack-next-header = `stack.header` is still `()`
stack-next-loose = the `{ $way }` of [{ $node }] is `()`
stack-next-one-way = the `{ $way }` of [{ $node }] is [{ $target }], but the `{ $back }` of [{ $target }] is [{ $found }]
stack-no-init = `init` comes first
stack-no-room = there is no room to draw more

# The picture.
stack-empty = (empty)
stack-top = top
stack-bottom = bottom
stack-caption-new = Press init to make a stack, or FreeCell to play a game on sixteen of them.
stack-caption-model = This is what a correct stack holds. Press a button to run your script, and see yours.
stack-caption-still = This is what a correct stack holds.
stack-caption-array = Your script's stack.items.
stack-caption-list = Your script's nodes. The upper arrows are next, and the lower ones previous. A link marked ✖ leads to a node that does not point back.

# Notation and the script API.
stack-bad-operation = "{ $text }" is not an operation. Write them as in "init push:1 push:2 pop".
stack-invalid = { $operation } cannot come there. Start with init, number the pushes from 1, and keep to 9 items and 300 operations.
stack-not-a-node = A link holds a node or `()`. Make a node with `new_node(value)`.
stack-handle-is-no-text = A node or a store is not text. Compare its `.value`, or compare it with another.

stack-title-push = Put on top
stack-title-pop = Take the top
stack-title-peek = Look at the top
stack-title-size = How many
stack-title-is-empty = Empty or not
stack-title-clear = Take all off
stack-title-underflow = Nothing to take
stack-title-header = Header node
stack-title-links = Links both ways
stack-title-deal = Dealing
stack-title-move-cards = Moving cards
