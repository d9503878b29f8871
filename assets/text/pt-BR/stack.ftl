stack-title = Pilha

# The rules.
stack-rule-push = `push` põe um item no topo e deixa os de baixo como estavam.
stack-rule-pop = `pop` retira o item do topo e o devolve.
stack-rule-peek = `peek` devolve o item do topo e não muda nada.
stack-rule-size = `size` devolve quantos itens há.
stack-rule-is-empty = `is_empty` devolve true se não há nenhum item, e false caso contrário.
stack-rule-clear = `clear` retira todos os itens.
stack-rule-underflow = Em uma pilha vazia, `pop` e `peek` devolvem `()` e não mudam nada.
stack-rule-header = `init` dá à pilha um nó cabeçalho, que não guarda item.
stack-rule-links = Os nós formam um anel que passa pelo cabeçalho. Sempre que o `next` de um nó é outro, o `previous` deste é o primeiro.
stack-rule-deal = `deal` empilha as cartas nas oito colunas, uma de cada vez.
stack-rule-move-cards = `move_cards` leva as cartas do topo de uma pilha para outra, mantendo a ordem.

# What is wrong.
stack-call = a chamada `{ $call }`
stack-call-after = a chamada `{ $call }` depois de `{ $before }`
stack-the-stack = a pilha
stack-named = a pilha { $name }
stack-next-items = { $stack } fica com { $claimed }, e não { $truth } (o topo é o último)
stack-next-answer = ela devolve { $claimed }, e não { $truth }
stack-next-header = `stack.header` continua `()`
stack-next-loose = o `{ $way }` de [{ $node }] é `()`
stack-next-one-way = o `{ $way }` de [{ $node }] é [{ $target }], mas o `{ $back }` de [{ $target }] é [{ $found }]
stack-no-init = `init` vem primeiro
stack-no-room = não há espaço para desenhar mais

# The picture.
stack-empty = (vazia)
stack-top = topo
stack-bottom = fundo
stack-caption-new = Aperte init para criar uma pilha, ou FreeCell para jogar uma partida com dezesseis delas.
stack-caption-model = Isto é o que uma pilha correta contém. Aperte um botão para executar seu script e ver a sua.
stack-caption-still = É isto que uma pilha correta guarda.
stack-caption-array = O stack.items do seu script.
stack-caption-list = Os nós do seu script. As setas de cima são next, e as de baixo, previous. Uma ligação com ✖ leva a um nó que não aponta de volta.

# Notation and the script API.
stack-bad-operation = "{ $text }" não é uma operação. Escreva-as como em "init push:1 push:2 pop".
stack-invalid = { $operation } não pode vir ali. Comece com init, numere os pushes a partir de 1 e não passe de 9 itens e 300 operações.
stack-not-a-node = Uma ligação guarda um nó ou `()`. Crie um nó com `new_node(valor)`.
stack-handle-is-no-text = Um nó ou um Store não é um texto. Compare o `.value` dele, ou compare-o com outro.

stack-title-push = Empilhar
stack-title-pop = Desempilhar
stack-title-peek = Espiar o topo
stack-title-size = Tamanho
stack-title-is-empty = Está vazia?
stack-title-clear = Esvaziar
stack-title-underflow = Pilha vazia
stack-title-header = Nó cabeçalho
stack-title-links = Ligações duplas
stack-title-deal = Dar as cartas
stack-title-move-cards = Mover cartas
