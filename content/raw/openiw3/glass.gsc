// A script_brushmodel named breakable_glass shatters at the first blow.

main()
{
	common_scripts\utility::array_thread(getEntArray("breakable_glass", "targetname"), ::awaitBlow);
}

awaitBlow()
{
	self setCanDamage(true);
	self waittill("damage", amount, attacker, direction);
	playFx(loadFx("props/car_glass_large"), getBrushModelCenter(self), direction);
	self playSound("veh_glass_break_large");
	self delete();
}
