# In the terminal.
help-trace = Acompanha seu script linha por linha, em uma posição
help-trace-position = A posição, ou `start`
help-trace-move = Acompanha `apply` com esta jogada, em vez de `legal_moves`
help-trace-why = Mostra só onde `legal_moves` acrescenta esta jogada, ou a deixa de fora
help-trace-outcome = Acompanha `outcome`
help-run-trace = Mostra cada linha ao ser executada, e o que ela muda
check-trace = Para acompanhar linha por linha:

# In both.
stepper-added = A linha { $line } acrescenta { $action } às jogadas.
stepper-passed-over = { $action } não está entre as jogadas. É na linha { $line } que seu script chega mais perto dela.
stepper-whole = tudo junto
stepper-not-needed = (não calculado)
stepper-no-value = (sem valor)
stepper-prints = imprime: { $text }
stepper-returns = devolve { $value }
stepper-endless = { $count ->
    [one] A linha { $lines } se repete sem fim. Este é o começo.
   *[other] As linhas { $lines } se repetem sem fim. Este é o começo.
    }
stepper-cut = A gravação encheu depois de { $count } passos, e o script continua. Tente uma posição com menos peças, ou um laço mais curto.

# In the window.
button-stepper = Passo a passo (Z)
key-stepper = Ver seu script rodar, passo a passo
stepper-title = Passo a passo
stepper-close = Voltar ao tabuleiro
stepper-edit = Editar esta linha
stepper-button-back = ← Voltar
stepper-button-forward = Avançar →
stepper-button-into = Entrar (I)
stepper-button-over = Por cima ↓
stepper-button-out = Sair (O)
stepper-button-why = Por quê? (W)
stepper-recording = Gravando…
stepper-recorded-again = O que você salvou foi gravado de novo.
stepper-rejected = O que você salvou por último não carrega, então esta é a versão anterior. { $why }
stepper-nothing-runs = Nenhuma linha roda até isto ser corrigido. { $why }
stepper-stopped = O script para. { $why }
stepper-no-steps = Nada foi chamado ainda. Volte ao tabuleiro e clique em uma operação.
stepper-how = → executa a linha amarela, W pergunta o porquê da resposta dela e Q vai à linha suspeita. Dá para clicar em linhas, variáveis e jogadas.
stepper-more-places = { $count ->
    [one] N mostra mais um lugar assim.
   *[other] N mostra mais { $count } lugares assim.
    }
stepper-answer = Resposta
stepper-line = O que a linha { $line } faz
stepper-no-change = Ela não muda nenhuma variável.
stepper-sets = { $name } passa a ser { $value }
stepper-variables = Variáveis
stepper-was = era { $value }
stepper-hidden = escondida por um `let` mais novo
stepper-top-level = fora das funções
stepper-at-the-start = Este é o primeiro passo.
stepper-at-the-end = Este é o último passo.
stepper-no-more-calls = Nenhuma função sua é chamada depois deste passo.
stepper-not-run = A linha { $line } não roda nesta chamada.
stepper-no-reason = Nenhuma linha anterior desta chamada decidiu isso. Clique em uma variável para ver de onde veio o valor dela.
stepper-given = O rulelab deu esse valor, e nenhuma linha o mudou.
stepper-no-suspect = Nenhuma linha é suspeita agora.
stepper-no-jump = Não há salto para desfazer.
stepper-choose-a-move = Clique antes em uma jogada da resposta, para ver `apply` fazê-la.

# Its keys.
stepper-key-name-sideways = ←, →
stepper-key-sideways = Um passo para trás ou para a frente
stepper-key-name-upright = ↑, ↓
stepper-key-upright = O mesmo, mas por cima das chamadas
stepper-key-name-into = I
stepper-key-into = Entrar na próxima chamada
stepper-key-name-out = O
stepper-key-out = Sair desta chamada
stepper-key-name-ends = Home, End
stepper-key-ends = O primeiro passo, ou o último
stepper-key-name-why = W
stepper-key-why = Por quê? Ir à origem da resposta desta linha
stepper-key-name-return = Backspace
stepper-key-return = Desfazer o último salto
stepper-key-name-next = N
stepper-key-next = O próximo lugar que importa
stepper-key-name-suspect = Q
stepper-key-suspect = A linha de que a verificação suspeita
stepper-key-name-move = M
stepper-key-move = Onde foi feita a próxima jogada da resposta
stepper-key-name-calls = 1, 2, 3
stepper-key-calls = Ver legal_moves, apply ou outcome
stepper-key-name-pages = PgUp, PgDn
stepper-key-pages = Rolar o script
stepper-key-name-click = Clique
stepper-key-click = Próxima vez da linha, ou última mudança da variável
stepper-key-name-editor = T
stepper-key-editor = Abrir o script em um editor, nesta linha
stepper-key-name-keys = H
stepper-key-keys = Esta lista
stepper-key-name-close = Esc, Z
stepper-key-close = Voltar ao tabuleiro
stepper-stops-here = O script para nesta linha.
stepper-changes-picture = Ela muda o desenho: aperte → e veja.
help-trace-rule = Acompanha a chamada em que esta regra falha, em vez de uma posição
trace-needs-rule = Um script de `{ $game }` não tem `legal_moves` para acompanhar. Indique uma regra que falha com --rule ID.
trace-no-counterexample = `{ $rule }` não tem uma chamada errada para acompanhar. `rulelab check` diz como ela está.
