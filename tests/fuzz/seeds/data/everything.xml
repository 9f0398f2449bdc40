<?xml version="1.0" encoding="UTF-8"?>
<Everything Version="1" On="no" Lives="9" Seed="18446744073709551615" Speed="1,5" Turn="33.3"
    Size="(2; 3)" Place="1e-3, -2 ,3" Margins="1 2 3 4" Facing="10 20 30" Tint="#ff8000"
    Quality="HIGH" Title="Café &amp; &#10;bar" Model="a/b.glb" Target="x/y">
  <!-- A comment. -->
  <Main Label="" Count="-4"><Point Position="1 2"/></Main>
  <Part/>
  <part Label="two" Other="kept">text<Point/><Odd/></PART>
</Everything>
