-- Bits that say what a body is. hero.xml sets the heroes'.
return { HEDGE = 1, HERO = 2, SLIME = 4 }
