// CoD4's prefabs of lamps and fires hold a struct where their effect belongs.
main()
{
	light("barrel_fireFX_origin", "fire/firelp_barrel_pm", "fire_barrel_small");
	light("me_dumpster_fire_FX_origin", "fire/firelp_med_pm_nodistort", "fire_dumpster_medium");
	light("com_tires_burning01_FX_origin", "fire/tire_fire_med");
	light("ch_streetlight_02_FX_origin", "misc/lighthaze");
	light("cs_cargoship_spotlight_on_FX_origin", "misc/lighthaze");
	light("me_streetlight_01_FX_origin", "misc/lighthaze_bog_a");
	light("highway_lamp_post", "misc/lighthaze_villassault");
	light("ch_street_light_01_on", "misc/light_glow_white");
	light("icbm_powerlinetower_FX_origin", "misc/power_tower_light_red_blink");
}

light(name, effect, alias) { global_FX(name, effect, effect, -15, alias); }

global_FX(name, id, effect, delay, alias)
{
	places = common_scripts\utility::getStructArray(name, "targetname");
	for (i = 0; i < places.size; i++)
	{
		level._effect[id] = loadFx(effect);
		placed = maps\mp\_utility::createOneshotEffect(id);
		placed.v["origin"] = places[i].origin;
		if (isDefined(places[i].angles))
			placed.v["angles"] = places[i].angles;
		placed.v["delay"] = delay;
		placed.v["soundalias"] = alias;
	}
}
