// Cars: a script_model named destructible smokes, burns and explodes, and leaves the model of its destructible_type
// with "_destroyed" after it. The figures are those of most of CoD4's cars.

init()
{
	placeholders = getEntArray("delete_on_load", "targetname");
	for (i = 0; i < placeholders.size; i++)
		placeholders[i] delete();
	cars = getEntArray("destructible", "targetname");
	for (i = 0; i < cars.size; i++)
	{
		// CoD4's bus only loses its windows.
		if (isDefined(cars[i].destructible_type) && !isSubStr(cars[i].destructible_type, "_bus_"))
			cars[i] thread wearDown();
	}
}

wearDown()
{
	self thread openiw3\wrecking::takeBlows(1250, 2.75);
	while (self.oiw_health > 1000)
		self waittill("oiw_hurt");

	burns = false;
	for (frame = 0; self.oiw_health > 0; frame++)
	{
		if (!burns && self.oiw_health <= 700)
		{
			burns = true;
			self playSound("fire_vehicle_flareup_med");
			self playLoopSound("fire_vehicle_med");
		}
		if (burns)
			self.oiw_health -= 3;
		if (frame % 8 == 0)
			self smoke();
		wait 0.05;
	}
	self openiw3\wrecking::blowUp("explosions/small_vehicle_explosion", "car_explode", 250, 300, 20);
	self setModel(self.destructible_type + "_destroyed");
	for (puffs = 0; puffs < 30; puffs++)
	{
		self smoke();
		wait 0.4;
	}
}

smoke()
{
	effect = "smoke/car_damage_whitesmoke";
	if (self.oiw_health <= 700)
		effect = "smoke/car_damage_blacksmoke_fire";
	else if (self.oiw_health <= 800)
		effect = "smoke/car_damage_blacksmoke";
	bonnet = self getTagOrigin("tag_hood_fx");
	if (bonnet == self.origin)
		bonnet = self localToWorldCoords((56, 0, 34));
	playFx(loadFx(effect), bonnet);
}
