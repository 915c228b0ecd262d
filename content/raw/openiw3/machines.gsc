// Doors, lifts and teleports for any map that calls main(). Each is a trigger with one of three names, which targets
// what it works.

main()
{
	common_scripts\utility::array_thread(getEntArray("door_trigger", "targetname"), ::door);
	common_scripts\utility::array_thread(getEntArray("lift_trigger", "targetname"), ::lift);
	common_scripts\utility::array_thread(getEntArray("teleport_trigger", "targetname"), ::teleport);
}

// The door has its origin at the hinge, and swings away from whoever opens it.
door()
{
	leaf = getEnt(self.target, "targetname");
	across = getBrushModelCenter(leaf) - leaf.origin;
	for (;;)
	{
		self setHintString("Press &&1 to open the door");
		self waittill("trigger", player);
		towards = player.origin - leaf.origin;
		swing = -90 * common_scripts\utility::sign(across[0] * towards[1] - across[1] * towards[0]);
		self swingBy(leaf, swing);
		self setHintString("Press &&1 to close the door");
		self waittill("trigger");
		self swingBy(leaf, 0 - swing);
	}
}

swingBy(leaf, degrees)
{
	self setHintString("");
	leaf playSound("oiw_door");
	leaf rotateYaw(degrees, 0.8, 0.2, 0.3);
	leaf waittill("rotatedone");
}

// The platform rises by its `height`, and comes back by itself.
lift()
{
	platform = getEnt(self.target, "targetname");
	self enableLinkTo();
	self linkTo(platform);
	for (;;)
	{
		self setHintString("Press &&1 to ride the lift");
		self waittill("trigger");
		self setHintString("");
		travel(platform, platform.height);
		wait 3;
		travel(platform, 0 - platform.height);
	}
}

travel(platform, rise)
{
	platform playLoopSound("oiw_lift");
	platform moveZ(rise, 1 + abs(rise) / 80, 0.5, 0.5);
	platform waittill("movedone");
	platform stopLoopSound();
}

// Its script_hint is shown, if it is a use trigger. Nobody is put inside another player.
teleport()
{
	exit = getEnt(self.target, "targetname");
	if (isDefined(self.script_hint))
		self setHintString(self.script_hint);
	for (;;)
	{
		self waittill("trigger", player);
		if (positionWouldTelefrag(exit.origin))
		{
			player iPrintLnBold("Someone is standing on the other end");
			wait 0.5;
			continue;
		}
		player setOrigin(exit.origin);
		player setPlayerAngles(exit.angles);
	}
}
