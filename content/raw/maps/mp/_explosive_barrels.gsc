// A script_model named explodable_barrel catches fire when shot, and explodes. It may target its clip brush. The
// figures are CoD4's.

main()
{
	common_scripts\utility::array_thread(getEntArray("explodable_barrel", "targetname"), ::burnDown);
}

burnDown()
{
	if (self.classname != "script_model" || isDefined(self.oiw_health))
		return;
	self thread openiw3\wrecking::takeBlows(150, 4);
	self waittill("oiw_hurt");
	if (self.oiw_health > 0)
		playFx(loadFx("props/barrel_ignite"), self.origin);
	while (self.oiw_health > 0)
	{
		playFx(loadFx("props/barrel_fire_top"), self localToWorldCoords((0, 0, 40)));
		self.oiw_health -= 0.75;
		wait 0.05;
	}

	if (isDefined(self.target))
		common_scripts\utility::array_thread(getEntArray(self.target, "targetname"), ::vanish);
	radius = 250;
	if (isDefined(self.radius))
		radius = self.radius;
	self openiw3\wrecking::blowUp("props/barrelexp", "explo_metal_rand", radius, 250, 1);
	self.oiw_hull vanish();
	self setModel("com_barrel_piece");
}

vanish()
{
	if (self.classname == "script_brushmodel")
		self delete();
}
