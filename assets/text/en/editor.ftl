# The language server.
help-lsp = Serve an editor: errors, completion and help as you type
lsp-broken = This command is for an editor to start, and speaks the Language Server Protocol: { $why }. The book's page on editors says how to set one up.
doctor-editor = Editor
editor-extension = For colours, completion and errors in VS Code, install our extension. It needs no internet:
    code --install-extension { $path }
editor-no-extension = For colours, completion and errors in VS Code, take { $name } from a release's archive, or build it with packaging/vscode.sh. Then run:
    code --install-extension { $name }
assist-holds = It seems to hold { $kind }.
assist-one-of = one of { $words }
assist-array-of = an array, in which each item is { $kind }
assist-rule-fails = The rule `{ $rule }` fails. { $why }
    The window and `rulelab check` show it on the board.
rename-not-own = Only your own variables, constants and functions can be renamed.
rename-required = rulelab calls `{ $name }` by that name, so it must keep it.
rename-bad-name = `{ $name }` cannot be a name. Use letters, digits and `_`, start with a letter, and avoid Rhai's own words.
rename-taken = `{ $name }` already means something here. Choose another name.

# The functions that a script must have.
required-legal_moves = rulelab calls it for the moves that the player on turn may make, in an array.
required-apply = rulelab calls it for the state after one of those moves.
required-outcome = rulelab calls it for how the game has ended, or `()` while it goes on.
required-init = rulelab calls it first, to make a blank store into an empty stack.
required-push = rulelab calls it to put the item on top.
required-pop = rulelab calls it to take the top item off and return it.
required-peek = rulelab calls it for the top item, which stays where it is.
required-size = rulelab calls it for how many items there are.
required-is_empty = rulelab calls it for whether there is no item.
required-clear = rulelab calls it to take every item off.
required-deal = rulelab calls it to push the cards on the columns in turn.
required-move_cards = rulelab calls it to move the top cards of one stack to another, in the same order.
assist-open-dot = A name is missing after this dot.
