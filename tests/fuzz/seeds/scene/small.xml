<Scene><ThingNode Name="a"><ThingNode/></ThingNode><Odd Name="a"/><!--c--></Scene>
