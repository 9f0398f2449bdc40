eggs_module(effects DEPENDS core geometry schema content gpu render)

# The ready-made effects are ordinary effect files, built in as NAME_effect_xml.
eggs_embed(eggs_effects *.effect.xml)
