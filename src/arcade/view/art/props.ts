/** Everything that stands still. */
import { sheet } from "./sprite.ts";

export const [PIZZA, CAKE, FLAME, HAT, POINTER, EXIT_DOOR] = sheet(`
  .............  .............  .............  ......y......  .............  .ccccccccccc.
  .............  .............  ......Y......  ......r......  .............  .ckkkkkkkkkc.
  ...ooooooo...  .............  .....YyY.....  .....rrc.....  .............  .ckkkkwwkkkc.
  ..ootttttoo..  .............  .....YwY.....  .....rcc.....  ....yyyyy....  .ckkkkwwkkkc.
  ..oyyyyyyyo..  ......b......  .............  ....rccrr....  ....yyyyy....  .ckkwwwkkkkc.
  ...yrryyyy...  ......w......  .............  ....ccrrc....  ....yyyyy....  .ckwkwwwwwkc.
  ...yrryyry...  ...wwwwwww...  .............  ...ccrrccr...  ..yyyyyyyyy..  .ckkkwwkkkkc.
  ....yyyyy....  ...wpwpwpw...  .............  .............  ...yyyyyyy...  .ckkkwwwkkkc.
  ....yyrry....  ...ppppppp...  .............  .............  ....yyyyy....  .ckwwwkwkkkc.
  .....yry.....  ...ppppppp...  .............  .............  .....yyy.....  .ckkkkkwkkkc.
  .....yyy.....  ..ggggggggg..  .............  .............  ......y......  .ckkkkkwwkkc.
  ......y......  .............  .............  .............  .............  .ckkkkkkkkkc.
  .............  .............  .............  .............  .............  .ccccccccccc.
`);

export const [TABLE, TABLE_NINE, CLOCK, PHONE] = sheet(`
  .............  .............  ..GGGGGGGGG..  .............
  .............  .wwwwwwwwwww.  ..GgwwwwwgG..  ..rrrrrrrrr..
  .............  wwwwwwwwwwwww  ..GwwwkwwwG..  .rrrRRRRRrrr.
  .wrwrwrwrwrw.  wwwwwwwwwwwww  ..GwwwkwwwG..  .rr..r.r..rr.
  wrwrwrwrwrwrw  wwwwwwwwwwwww  ..GwwwrwwwG..  ....rrrrr....
  rwrwrwrwrwrwr  VVVVVVVVVVVVV  ..GwwwkwwwG..  ...rrwkwrr...
  wrwrwrwrwrwrw  VVVVVyyyVVVVV  ..GgwwwwwgG..  ...rrwwwrr...
  RgRgRgRgRgRgR  VVVVVyVyVVVVV  ..GGGGGGGGG..  ooooooooooooo
  .gRgRgRgRgRg.  VVVVVyyyVVVVV  ...tt...gg...  OOOOOOOOOOOOO
  .O.........O.  VVVVVVVyVVVVV  ...tt...gg...  OOOtOO.....OO
  .O.........O.  .VVVVyyyVVVV.  ..OOOOOOOOO..  OOOOOO.....OO
  .O.........O.  .O.VVVVVVV.O.  ..OOOOOOOOO..  OOOtOO.....OO
  .............  .O.........O.  .............  OO.........OO
`);
