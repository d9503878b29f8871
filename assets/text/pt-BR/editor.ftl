# The language server.
help-lsp = Atende um editor: erros, sugestões e ajuda enquanto você digita
lsp-broken = Este comando é para um editor iniciar, e fala o Language Server Protocol: { $why }. A página do livro sobre editores ensina a configurar um.
doctor-editor = Editor
editor-extension = Para ter cores, sugestões e erros no VS Code, instale nossa extensão. Ela não precisa de internet:
    code --install-extension { $path }
editor-no-extension = Para ter cores, sugestões e erros no VS Code, pegue { $name } no pacote de uma versão, ou gere-o com packaging/vscode.sh. Depois execute:
    code --install-extension { $name }
assist-holds = Parece guardar { $kind }.
assist-one-of = um destes textos: { $words }
assist-array-of = um array, em que cada item é { $kind }
assist-rule-fails = A regra `{ $rule }` falha. { $why }
    A janela e `rulelab check` mostram isso no tabuleiro.
rename-not-own = Só as suas próprias variáveis, constantes e funções podem mudar de nome.
rename-required = O rulelab chama `{ $name }` por esse nome, então ele não pode mudar.
rename-bad-name = `{ $name }` não pode ser um nome. Use letras, dígitos e `_`, comece com uma letra e evite as palavras do próprio Rhai.
rename-taken = `{ $name }` já significa algo aqui. Escolha outro nome.

# The functions that a script must have.
required-legal_moves = O rulelab a chama para obter, em um array, as jogadas que o jogador da vez pode fazer.
required-apply = O rulelab a chama para obter o estado depois de uma dessas jogadas.
required-outcome = O rulelab a chama para saber como o jogo terminou, ou `()` enquanto ele continua.
required-init = O rulelab a chama primeiro, para fazer de um `Store` em branco uma pilha vazia.
required-push = O rulelab a chama para pôr o item no topo.
required-pop = O rulelab a chama para tirar o item do topo e devolvê-lo.
required-peek = O rulelab a chama para obter o item do topo, que fica onde está.
required-size = O rulelab a chama para saber quantos itens há.
required-is_empty = O rulelab a chama para saber se não há nenhum item.
required-clear = O rulelab a chama para tirar todos os itens.
required-deal = O rulelab a chama para empilhar as cartas nas colunas, uma por vez.
required-move_cards = O rulelab a chama para passar as cartas do topo de uma pilha para outra, na mesma ordem.
assist-open-dot = Falta um nome depois deste ponto.
