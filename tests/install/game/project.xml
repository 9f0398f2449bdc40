<Project Version="1" Title="Omelette" Program="omelette"/>
