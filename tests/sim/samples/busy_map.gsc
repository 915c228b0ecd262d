// Where the fuzzer of maps' scripts starts.
main()
{
	s = getEnt("slab", "targetname"); t = getEnt("trigger", "targetname");
	t linkTo(s); s moveZ(40, 0.1, 0.05, 0); s rotateVelocity((0, 90, 9), 2); s setCanDamage(1);
	m = spawn("script_model", (1, 2, 3)); m setModel("a"); m moveGravity((0, 9, 9), 1); m vibrate((1, 0, 0), 3, 1, 2);
	f = spawnFx("b", (0, 0, 9), (0, 0, 1)); triggerFx(f, -15); playFxOnTag("b", m, "c"); setExpFog(0, 99, 1, 1, 1, 2);
	h = newHudElem(); h setShader("white", 9, 9); h fadeOverTime(1); h.alpha = 0; h setTimer(9); h destroy();
	t waittill("trigger", p);
	p setOrigin(bulletTrace(p.origin, (99, 0, 0), 1, s)["position"]); p linkTo(m); p takeAllWeapons(); p iPrintLn("x", 1);
	p setClientDvar("r_fog", 0); p setMoveSpeedScale(2); p.health = 50; radiusDamage((0, 0, 9), 99, 9, 1, p);
	wait 0.05; m delete(); s delete(); p suicide();
}
