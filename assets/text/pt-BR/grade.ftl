# Help.
help-grade = Corrige as entregas de uma turma
help-grade-what = O arquivo de um trabalho, ou um jogo a corrigir em todas as regras
help-grade-submissions = Uma pasta, ou um zip como a plataforma o entrega
help-grade-out = A pasta para as notas e os relatórios
help-grade-worksheet = A planilha de notas do Moodle, para preencher
help-grade-gradebook = O boletim exportado do Canvas, para o id e os pontos da tarefa
help-grade-only = Corrige de novo só um aluno e mantém os resultados dos outros
help-grade-amended = Os resultados em --out são deste mesmo trabalho, que foi alterado
help-grade-jobs = Quantos scripts verificar ao mesmo tempo (o padrão é um por núcleo)

# The run.
grade-progress = Verificando
grade-done = { $count ->
        [one] { $count } aluno:
       *[other] { $count } alunos:
    }
grade-look = Veja estes antes de enviar as notas:
grade-more = ... e mais { $count }.
grade-unlisted = { $name } ficou fora de { $file }: o número da plataforma falta, está repetido ou não consta da lista. Lance essa nota à mão.
output-grades-csv = todas as notas
output-notas-csv = as mesmas, para o Excel brasileiro
output-index-html = a turma e o relatório de cada aluno
output-labs = uma pasta por turma de laboratório, para entregar ao monitor
output-moodle-worksheet-csv = envie esta ao Moodle primeiro
output-moodle-feedback-zip = arquivos de feedback para o Moodle
output-canvas-gradebook-csv = importe este no Canvas
graded-graded = com nota
graded-unfinished = incompleto: falta avaliar uma parte
graded-not-checked = sem nota: o rulelab ou o computador falhou
graded-does-not-compile = não pôde ser carregado
graded-timed-out = sem nota: o relógio o parou duas vezes
graded-refused = sem nota: um arquivo foi recusado
graded-no-script = sem nota: nenhum script encontrado
graded-no-submission = nada entregue
flag-late = com atraso
flag-corrected = nota ajustada por você
flag-changed-since-correction = o script mudou depois de corrigido ou avaliado
flag-mailed = corrigido com um arquivo de fora do download
flag-broke-given-code = estragou código que foi distribuído
flag-stopped-at-load = parado por uma linha fora das funções
flag-group-divided = os membros do grupo entregaram scripts diferentes
flag-chose-among-files = escolhido entre vários scripts
flag-odd-file-name = sem nome de script
flag-refused-a-file = outro arquivo foi recusado
flag-unchanged = vazio, ou ainda o script inicial
flag-hit-a-limit = parado por um limite
flag-namesake = outro aluno tem este nome

# What can be wrong with the call.
grade-nobody = Não há entregas em { $path }. Indique a pasta ou o zip que as contém.
grade-no-zip = Não é possível usar { $path }: { $why }. Indique uma pasta, ou um zip como foi baixado.
grade-one-workspace = { $path } é a pasta de trabalho de um só aluno. Indique a pasta acima dela, ou rode `rulelab check` dentro dela.
grade-no-student = Nenhum aluno tem o nome ou o id `{ $name }`.
grade-several-students = Vários alunos atendem por `{ $name }`: { $students }. Use o id, ou dê ao arquivo o nome que a plataforma daria.
grade-no-earlier = { $path } não tem resultados anteriores. Corrija antes a turma toda, sem --only.
grade-other-terms = O trabalho mudou desde que os resultados em { $path } foram feitos, e isso vale para todos. Corrija a turma inteira de novo, sem --only.
grade-other-assignment = { $path } tem os resultados e as correções de outro trabalho ({ $title }). Indique outra pasta com --out. Se este é aquele trabalho, alterado, acrescente --amended.
grade-other-game = { $path } tem os resultados e as correções de um trabalho sobre outro jogo ({ $title }). Indique outra pasta com --out.
grade-damaged-results = { $path } está danificado. Indique uma pasta nova com --out e copie corrections.csv para ela.
roster-no-header = Falta o cabeçalho. Ponha na primeira linha: aluno,id,grupo,turma
roster-no-name = Falta o nome do aluno. Escreva um, ou apague a linha.
sheet-open-quote = Aspas (") são abertas aqui e não são fechadas, e as linhas abaixo se perderiam. Feche-as.
grade-house-twice = Um trabalho tem as próprias regras da casa. Ponha as suas no arquivo dele e tire o --house.
grade-out-is-in = Os resultados cairiam sobre as entregas. Indique outra pasta com --out.
grade-out-in-use = { $path } existe e não é de uma correção anterior. Indique outra pasta com --out.
grade-unwritable = Não é possível gravar { $path }: { $error }. Feche-o se estiver aberto, ou indique outra pasta com --out.
corrections-no-header = { $path } não tem cabeçalho. A primeira linha deve ser: student,id,score,reason
corrections-extra-cells = Ela tem mais células que o cabeçalho. Ponha entre "aspas" a nota ou o motivo que tiver vírgula.
corrections-other-name = O id { $id } é de { $name }. Acerte o nome ou o id.
corrections-bad-score = `{ $text }` não é uma nota. Escreva um número de 0 a 100, ou um ajuste como +5, -10% ou +0,5 ponto.
corrections-twice = Outra linha decide a mesma coisa para { $name }, neste arquivo, no geral ou no de uma turma de laboratório. Deixe só uma.
corrections-at = { $path }: Linha { $line }: { $why }
corrections-split-number = A nota é `{ $score }` e o motivo é `{ $reason }`, o que parece um só número cortado na vírgula. Ponha-o entre "aspas", ou escreva-o com ponto.
corrections-bad-part = `{ $text }` não é uma nota para { $name }. Escreva um número de 0 a { $points }, ou uma porcentagem como 75%.
corrections-bad-extension = `{ $text }` não é uma prorrogação. Escreva um número de dias, ou o novo prazo como 2027-03-18 23:59.
corrections-bad-alone = `{ $text }` não é sim nem não. Em `alone`, escreva sim para um só membro de um grupo, ou nada.
corrections-bad-file = { $count ->
        [0] `{ $name }` não pode ser corrigido: este aluno não entregou nenhum arquivo que pareça um script. Salve-o em uma pasta à parte e use --only.
       *[other] `{ $name }` não é o fim do caminho de exatamente um script. Os scripts são: { $files }.
    }
corrections-no-work = { $name } não entregou nada, e por isso não há arquivo a indicar. Corrija um arquivo recebido por e-mail com --only.
corrections-group-alone = `alone` vale para um membro. Escreva o nome dele, e não o do grupo.
corrections-other-lab = { $name } não é desta turma de laboratório. Passe a linha para o corrections.csv da turma certa, ou para o geral.
corrections-part-name = Uma parte não pode se chamar `{ $name }`, pois corrections.csv já tem essa coluna. Mude o nome dela no trabalho.
corrections-no-deadline = O trabalho não tem prazo, e por isso esta prorrogação não muda nada.
corrections-whole-group = Isto vale para todo o grupo { $group }. Só para { $name }, escreva sim em uma coluna chamada `alone`.
corrections-unread-column = { $path }: a coluna `{ $name }` tem números, mas não é uma parte do trabalho, e por isso não é lida.
corrections-no-score-column = { $path } tem números em `{ $name }`, e nenhuma coluna chamada `nota` ou `score`. Se são notas, corrija esse título. Se não, acrescente uma coluna `nota` vazia.
moodle-no-worksheet = A planilha não tem as colunas Identificador e Nota. No Moodle, em português ou inglês, baixe a planilha de notas da tarefa.
moodle-scale = Esta tarefa do Moodle é avaliada por escala. Mude o tipo de nota para pontos e baixe a planilha de novo.
moodle-ask-worksheet = Para enviar estas notas ao Moodle, baixe a planilha de notas dele e acrescente --worksheet ARQUIVO.
canvas-no-gradebook = O boletim não tem as colunas ID e Section. No Canvas, escolha Notas e depois Exportar.
canvas-by-title = O Canvas vai procurar uma tarefa chamada "{ $title }" e fazê-la valer { $points }. Se a sua for diferente, mude `title` e `points` no arquivo do trabalho.
canvas-no-points = O boletim não tem a linha "Points Possible", e por isso as notas vão até { $points }. Se o trabalho vale outra coisa no Canvas, exporte o boletim de novo, ou mude `points`.
canvas-excused = { $name } está com dispensa no Canvas, e assim continua.

# Files that are not opened.
refused-file = { $path } não foi aberto: { $why }.
refused-link = é um link, ou não é um arquivo comum
refused-climbs = o nome dele leva para fora da pasta
refused-password = tem senha
refused-archive = só arquivos zip são lidos
refused-damaged = está danificado, ou não é o que o nome diz ({ $detail })
refused-repeats = dois arquivos nele têm o mesmo nome
refused-large = os zips de um aluno podem somar { $limit } MB
refused-many = os zips de um aluno podem ter { $limit } arquivos
refused-deep = zips dentro de zips podem ter { $limit } níveis
refused-script-size = um script pode ter até { $limit } KB
refused-not-text = não é texto simples, e sim de um processador de texto ou algo assim

# Pages.
page-status-graded = Cada regra de { $game } que vale nota foi verificada.
page-status-unfinished = Este script de { $game } ainda não tem nota: falta uma pessoa avaliar uma parte.
page-status-not-checked = Este script de { $game } não pôde ser verificado, sem culpa dele. Ele fica sem nota até que seja.
page-status-does-not-compile = O script não pôde ser carregado, e por isso nenhuma regra de { $game } pôde ser verificada. O motivo está abaixo.
page-status-timed-out = O relógio parou este script de { $game } duas vezes, e por isso a nota fica a critério do professor.
page-status-refused = Nenhum { $game }.rhai pôde ser aberto, e por isso nada foi verificado.
page-status-no-script = Nenhum { $game }.rhai foi encontrado, e por isso nada foi verificado.
page-status-no-submission = Nenhum { $game }.rhai foi entregue.
page-all-pass = Todas as regras passam.
page-late = Entregue com atraso. A nota não leva isso em conta.
page-file = O script verificado é { $path }.
page-passed-over = Deixados de lado: { $paths }.
page-found = Encontrados no lugar dele: { $paths }.
page-rule = Regra
page-verdict = Veredito
page-points = Pontos
page-waits = espera por
page-touched = ok, afetada por
page-about-blocked = Uma regra que "espera por" outra só pode ser avaliada quando aquela for consertada, e até lá não vale nada.
page-about-touched = Uma regra "afetada por" outra passa, embora o erro daquela tenha estragado algumas de suas respostas. Ela rende no máximo o que vale a regra mais leve que poderia estar por trás delas.
page-broke-given = Uma regra que funcionava no script distribuído deixou de funcionar.
page-rules = Regra por regra
page-sum = Como a nota é somada
page-total = A nota, de { $points }
page-no-mark-yet = ainda sem nota
page-mark-of-each = a de cada integrante
page-members = Entregue por { $group }: { $names }.
page-mailed = Ele veio por fora do download da turma.
page-team = Grupo
page-labs = Turmas:
page-rates-blocked = Uma regra bloqueada não pôde ser avaliada, por causa do erro de outra.
page-from-other-class = { $name }, de { $path }
page-warnings = { $count ->
        [one] 1 coisa a saber antes de enviar
       *[other] { $count } coisas a saber antes de enviar
    }
page-claimed = O que o script faz disso.
page-reproduce = Para ver no tabuleiro, rode isto na sua pasta de trabalho:
page-reproduce-pack = Para ver no tabuleiro, rode isto na pasta do seu material:
page-source = O script inteiro
page-hash = Script { $hash }
page-versions = Tarefa { $assignment }, verificada por { $checker }
page-summary = { $count ->
        [one] { $count } aluno
       *[other] { $count } alunos
    }, { $scored } com nota.
page-median = A mediana é { $score } de 100.
page-spread = Distribuição das notas
page-score = Nota
page-student = Aluno
page-students = Alunos
page-remarks = Observações
page-rates = Acertos por regra
page-rates-of = Dos scripts que rodaram: { $count }.
page-right = Certa
page-wrong = Errada
page-blocked = Bloqueada
page-mistakes = Erros, regra por regra
page-group = { $count ->
        [one] 1 aluno
       *[other] { $count } alunos
    }
page-no-mistakes = Ninguém erra uma regra.
page-similar = Scripts parecidos
page-lead = Isto é um indício, não uma prova, e não muda nenhuma nota. Alunos que seguem as mesmas lições escrevem de modo parecido.
page-like = Parece com
page-shared = Em comum
page-beyond = Além da resposta-modelo
page-compare = Lado a lado
page-no-pairs = Não há dois scripts com a maior parte do código em comum.
page-model-answer = A resposta-modelo
page-pair = { $percent }% em comum
page-pair-about = O que está marcado é igual nos dois, salvo nomes, parênteses e comentários. O código que foi distribuído não conta.
grade-again = Corrigido de novo:
grade-handout-copy = Esta é a cópia do trabalho que vai para os alunos, sem a semente privada. Corrija com o seu próprio arquivo.
grade-bad-maximum = A linha { $line } da planilha da plataforma não tem um número na nota máxima. Baixe a planilha de novo.
grade-only-among = Em { $path }: { $why }

# O que o professor deve saber.
grade-mailed-stands = Para { $name } continua valendo o arquivo recebido à parte, embora o download tenha outro script. Para corrigir esse, rode de novo com --only.
grade-replaces = { $name } tem { $before } na plataforma, e { $file } muda isso para { $after }.
grade-old-times = Há scripts novos, mas os horários ainda são os da planilha anterior. Baixe-a de novo e acrescente --worksheet ARQUIVO.
roster-lacks = { $name } não está na lista de alunos, ou não se distingue de um homônimo nela, e por isso não recebe dela grupo nem turma.
grade-no-times = { $count ->
        [one] { $count } script não tem horário confiável, e por isso nada é descontado dele por atraso. A planilha do Moodle, o Blackboard e o Brightspace dão horários; fora isso, escreva o desconto em corrections.csv.
       *[other] { $count } scripts não têm horário confiável, e por isso nada é descontado deles por atraso. A planilha do Moodle, o Blackboard e o Brightspace dão horários; fora isso, escreva o desconto em corrections.csv.
    }
grade-unfinished = { $count ->
        [one] 1 aluno ainda não tem nota, e não está em nenhum arquivo de envio. Preencha { $parts } em { $path } e rode de novo.
       *[other] { $count } alunos ainda não têm nota, e não estão em nenhum arquivo de envio. Preencha { $parts } em { $path }, uma coluna para cada, e rode de novo.
    }
grade-kept = { $count ->
        [one] { $first } não estava como o rulelab o deixou, e por isso foi guardado em { $path }. Notas digitadas ali não são lidas: escreva-as em corrections.csv.
       *[other] { $first } e outros arquivos, { $count } ao todo, podem ter sido alterados à mão, e por isso foram guardados em { $path }. Notas digitadas ali não são lidas: escreva-as em corrections.csv.
    }

# A soma na página de um aluno.
sum-checked = A verificação: { $score }% de { $points }
sum-part = { $name }, de { $points }
sum-part-blank = { $name }, de { $points }: ainda sem avaliação
sum-part-private = { $name }, de { $points }: avaliado para cada integrante
sum-extension = O prazo foi prorrogado até { $due }
sum-no-time = Não há horário de entrega confiável, e por isso nada é descontado por atraso
sum-in-time = No prazo: entregue em { $time }, prazo { $due }
sum-late = { $count ->
        [one] 1 dia de atraso, menos { $percent }%: entregue em { $time }, prazo { $due }
       *[other] { $count } dias de atraso, menos { $percent }%: entregue em { $time }, prazo { $due }
    }
sum-set = O professor fixou a nota em { $points }
sum-added = Acrescentado pelo professor
sum-taken = Descontado pelo professor
sum-added-percent = { $percent }% acrescentados pelo professor
sum-taken-percent = { $percent }% descontados pelo professor
sum-comment = Comentário do professor
sum-bounded = Uma nota fica entre 0 e { $points }

# O que uma nova correção mudou.
change-none = Nenhuma nota mudou.
change-heading = { $count ->
        [one] 1 nota mudou:
       *[other] { $count } notas mudaram:
    }
change-line = { $name }: { $before } -> { $after } ({ $why })
change-no-mark = sem nota
change-new = não estava na turma
change-gone = o script não está entre estas entregas
change-script = outro script, { $file }
change-terms = o trabalho mudou
change-checker = verificado por { $after }, e antes por { $before }
change-finished = só uma das duas verificações pôde terminar
change-late = { $count ->
        [0] não está mais em atraso
        [one] 1 dia de atraso
       *[other] { $count } dias de atraso
    }
change-corrections = corrections.csv mudou
change-marked = as partes foram avaliadas
change-corrected = correção: { $reason }
page-breakage = Cada regra recebida que foi quebrada tira a sua parte da nota: aqui, { $percent }% dela.
page-variant = Regras da casa: { $values }

# Repairs.
flag-mended = nota do script consertado
sum-mended = { $count ->
    [one] Com 1 pequena mudança
   *[other] Com { $count } pequenas mudanças
} o script tira { $score }%. Cada mudança custa { $cost }%, e sobram { $net }%
page-about-mended = Um deslize custa só um deslize, então a sua nota é a do script consertado, menos o custo das mudanças. O resto desta página é sobre o script como você o entregou.
page-suspects = Onde olhar
page-line-warnings = Avisos, que não custam nada
page-repairs = Consertos
page-repairs-about = Os alunos ficam sabendo a linha, e nunca a mudança. Para anular um conserto, defina a nota em corrections.csv.
page-repair = { $checked } como foi entregue, e { $mended } depois de { $count ->
    [one] 1 mudança
   *[other] { $count } mudanças
}. Conta como { $score }.
sum-strength = A força dos seus testes é { $percent }%, de { $points } pontos.
strength-no-tests = Nenhum teste foi encontrado.
strength-unloaded = Eles não carregam. { $why }
strength-invalid = As regras certas falham nestes, que por isso não contam: { $names }.
strength-weak = Scripts errados revelados, onde não são todos: { $rules }.
flag-no-tests = nenhum teste foi encontrado
