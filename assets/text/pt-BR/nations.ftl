nations-title = Guerra das Nações
nations-about = Xadrez em que capturas compram gelo e muros
nations-set-up = Arraste peças e habilidades para qualquer casa. Clique numa nação ou em seus pontos para mudá-los.
role-ice = Gelo
role-stone = Pedra
nations-skill-basic = Básica
nations-skill-special = Especial
nations-points = { $count } { $count ->
     [0] pontos
     [one] ponto
    *[other] pontos
}
nations-cost = custa { $cost }

# The rules.
nations-rule-score = Uma captura rende pontos a quem a faz: 1 pelo peão, também en passant, 3 pelo cavalo ou bispo, 5 pela torre e 9 pela dama.
nations-rule-skill-cost = Quem tem pontos bastantes pode gastá-los numa habilidade, em qualquer casa. A básica custa 3, e a especial, 9.
nations-rule-skill-turn = Cada vez é um lance de xadrez ou uma habilidade. Depois de uma habilidade não há casa de en passant, os contadores seguem como num lance calmo de rei e os direitos de roque ficam.
nations-rule-ice-area = O gelo congela a casa. Sua habilidade especial congela também as vizinhas.
nations-rule-stone-area = A pedra ergue um muro na casa. Sua habilidade especial ergue muros só nas vizinhas.
nations-rule-expiry = Um efeito vale pela próxima vez do adversário. Faça ele o que fizer, o efeito então acaba.
nations-rule-frozen = Uma peça em casa congelada não se move nem participa do roque. Ela pode ser capturada, e as outras podem entrar e passar por casas congeladas.
nations-rule-wall = Só o cavalo cruza um muro ou para nele. Uma peça sobre um muro pode sair. O roque exige que não haja muro entre rei e torre.
nations-rule-skill-safety = Uma jogada só vale se o adversário não puder então capturar o rei, sob o novo efeito. Sem jogada válida, perde quem está em xeque, e empata quem não está.

# A skill, after "lets", and why a turn is refused or legal.
nations-uses = { $nation ->
     [ice] o Gelo
    *[stone] a Pedra
} usar a habilidade { $skill ->
     [basic] básica
    *[special] especial
} em { $square }
nations-no-skill-cost = ela custa { $cost }, e o jogador tem { $points }
nations-no-frozen = { $piece } está numa casa congelada
nations-no-wall = o muro em { $square } está no caminho
nations-no-skill-safety = { $piece } ainda poderia capturar o rei
nations-yes-skill-cost = o jogador pode pagar, e qualquer casa serve
nations-yes-skill-turn = esse é um lance válido de xadrez
nations-yes-frozen = o gelo só prende as peças que estão sobre ele
nations-yes-wall = os muros só barram quem não é cavalo e cruzaria um deles ou pararia nele
nations-yes-skill-safety = isso detém o xeque

# What is wrong with the next position.
nations-next-points = os pontos das brancas e das pretas ficam { $claimed }, e deveriam ser { $truth }
nations-next-effect = o efeito fica `{ $claimed }`, e deveria ser `{ $truth }`
nations-next-nations = as nações mudam, e não deveriam

# The board in a terminal, and notation.
nations-legend-player = { $player }: { $nation }, pontos { $count }
nations-legend-ground = { "*" } gelo   # muro
nations-bad-fields = Deve ser um FEN, depois as duas nações, os pontos dos dois e o efeito, como em `... w KQkq - 0 1 ice,stone 0,0 -`.
nations-bad-effect = "{ $text }" não é um efeito. Escreva -, ou algo como ice:e4 ou wall:a2,b1,b2.
nations-invalid-points = Os pontos vão de 0 a 999.
nations-invalid-effect = O efeito deve ser um que uma habilidade de { $nation }, a nação que acabou de jogar, possa fazer.
nations-invalid-en-passant = Não há casa de en passant enquanto vale um efeito.
opening-bad-nations = "{ $text }" não é um par de nações. Diga a das brancas e a das pretas, cada uma ice ou stone, como em ice,stone.

# The script API.
word-nation = uma nação
word-skill = uma habilidade
nations-skill-is-no-move = { $action } é uma habilidade, então nenhuma peça anda. Pergunte antes com `move.is_skill`.

nations-title-score = Pontos
nations-title-skill-cost = Preço da habilidade
nations-title-skill-turn = Lance ou habilidade
nations-title-ice-area = Área do gelo
nations-title-stone-area = Área da pedra
nations-title-expiry = Dura uma vez
nations-title-frozen = Peça congelada
nations-title-wall = Muros
nations-title-skill-safety = Rei seguro
