# Help.
help-grade = Corrige as entregas de uma turma
help-grade-what = O arquivo de um trabalho, ou um jogo a corrigir em todas as regras
help-grade-submissions = Uma pasta, ou um zip como o Moodle ou o Canvas o entrega
help-grade-out = A pasta para as notas e os relatórios
help-grade-worksheet = A planilha de notas do Moodle, para preencher
help-grade-gradebook = O boletim exportado do Canvas, para o id e os pontos da tarefa
help-grade-only = Corrige de novo só um aluno e mantém os resultados dos outros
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
output-moodle-worksheet-csv = envie esta ao Moodle primeiro
output-moodle-feedback-zip = arquivos de feedback para o Moodle
output-canvas-gradebook-csv = importe este no Canvas
graded-graded = com nota
graded-does-not-compile = não compila
graded-timed-out = sem nota: o relógio o parou duas vezes
graded-refused = sem nota: um arquivo foi recusado
graded-no-script = sem nota: nenhum script encontrado
graded-no-submission = nada entregue
flag-late = com atraso
flag-corrected = nota ajustada por você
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
grade-other-terms = Os resultados em { $path } vêm de outro trabalho ou de outra versão do rulelab. Corrija a turma toda de novo, sem --only.
grade-house-twice = Um trabalho tem as próprias regras da casa. Ponha as suas no arquivo dele e tire o --house.
grade-out-is-in = Os resultados cairiam sobre as entregas. Indique outra pasta com --out.
grade-out-in-use = { $path } existe e não é de uma correção anterior. Indique outra pasta com --out.
grade-unwritable = Não é possível gravar { $path }: { $error }. Feche-o se estiver aberto, ou indique outra pasta com --out.
corrections-no-header = { $path } não tem cabeçalho. A primeira linha deve ser: student,id,score,reason
corrections-extra-cells = Ela tem mais células que o cabeçalho. Ponha entre "aspas" a nota ou o motivo que tiver vírgula.
corrections-other-name = O id { $id } é de { $name }. Acerte o nome ou o id.
corrections-bad-score = `{ $text }` não é uma nota. Escreva um número de 0 a 100.
corrections-twice = { $name } já tem um ajuste acima. Deixe só um.
moodle-no-worksheet = A planilha não tem as colunas Identificador e Nota. No Moodle, em português ou inglês, baixe a planilha de notas da tarefa.
moodle-scale = Esta tarefa do Moodle é avaliada por escala. Mude o tipo de nota para pontos e baixe a planilha de novo.
moodle-ask-worksheet = Para enviar estas notas ao Moodle, baixe a planilha de notas dele e acrescente --worksheet ARQUIVO.
canvas-no-gradebook = O boletim não tem as colunas ID e Section. No Canvas, escolha Notas e depois Exportar.
canvas-by-title = O Canvas vai procurar uma tarefa chamada "{ $title }" e fazê-la valer { $points }. Se a sua for diferente, mude `title` e `points` no arquivo do trabalho.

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

# Pages.
page-status-graded = Cada regra de { $game } que vale nota foi verificada.
page-status-does-not-compile = O script não compila, e por isso nenhuma regra de { $game } pôde ser verificada.
page-status-timed-out = O relógio parou este script de { $game } duas vezes, e por isso a nota fica a critério do professor.
page-status-refused = Nenhum { $game }.rhai pôde ser aberto, e por isso nada foi verificado.
page-status-no-script = Nenhum { $game }.rhai foi encontrado, e por isso nada foi verificado.
page-status-no-submission = Nenhum { $game }.rhai foi entregue.
page-all-pass = Todas as regras passam.
page-corrected = Esta nota foi definida pelo professor. { $reason }
page-late = Entregue com atraso. A nota não leva isso em conta.
page-file = O script verificado é { $path }.
page-passed-over = Deixados de lado: { $paths }.
page-found = Encontrados no lugar dele: { $paths }.
page-rule = Regra
page-verdict = Veredito
page-points = Pontos
page-waits = espera por
page-claimed = O que o script faz disso
page-reproduce = Para ver no tabuleiro, rode isto na sua pasta de trabalho:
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
page-mistakes = Erros em comum
page-group = { $count } alunos
page-no-mistakes = Não há dois alunos com o mesmo erro.
page-similar = Scripts parecidos
page-lead = Isto é um indício, não uma prova, e não muda nenhuma nota. Alunos que seguem as mesmas lições escrevem de modo parecido.
page-like = Parece com
page-shared = Em comum
page-beyond = Além da resposta-modelo
page-compare = Lado a lado
page-no-pairs = Não há dois scripts com a maior parte do código em comum.
page-model-answer = A resposta-modelo
page-pair = { $percent }% em comum
page-pair-about = As linhas marcadas coincidem, exceto por nomes e comentários. O código inicial fica de fora.
grade-again = Corrigido de novo:
grade-gone = { $name } teve a última nota por um arquivo que não está nestas entregas. Corrija esse arquivo de novo com --only, ou escreva uma correção.
grade-handout-copy = Esta é a cópia do trabalho que vai para os alunos, sem a semente privada. Corrija com o seu próprio arquivo.
grade-bad-maximum = A linha { $line } da planilha da plataforma não tem um número na nota máxima. Baixe a planilha de novo.
grade-only-among = Em { $path }: { $why }
