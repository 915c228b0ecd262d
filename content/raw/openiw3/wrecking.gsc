// What cars and barrels share: they lose health, remember who hurt them, and blow up.

// `blastScale` is how much more an explosion counts than a bullet. A knife does nothing, nor does a missile that
// bounces off, but a rocket that strikes does.
takeBlows(health, blastScale)
{
	self endon("exploding");
	self.oiw_health = health;
	self.oiw_hull = self findHull();
	self.oiw_hull setCanDamage(true);
	for (;;)
	{
		self.oiw_hull waittill("damage", amount, attacker, direction, point, means);
		if (means == "MOD_MELEE" || (means == "MOD_IMPACT" && amount < 500))
			continue;
		if (isDefined(attacker))
			self.damageOwner = attacker;
		if (!isSubStr(means, "BULLET"))
			amount *= blastScale;
		self.oiw_health -= amount;
		self notify("oiw_hurt");
	}
}

// A model that has no surfaces to hit may have brushes named destructible_hull, with their origin at its own.
findHull()
{
	if (!isDefined(level.oiw_hulls))
		level.oiw_hulls = getEntArray("destructible_hull", "targetname");
	for (i = 0; i < level.oiw_hulls.size; i++)
	{
		if (isDefined(level.oiw_hulls[i]) && distance(level.oiw_hulls[i].origin, self.origin) < 2)
			return level.oiw_hulls[i];
	}
	return self;
}

blowUp(effect, alias, radius, mostDamage, leastDamage)
{
	centre = self.origin + (0, 0, 30);
	self notify("exploding");
	self.oiw_hull setCanDamage(false);
	self stopLoopSound();
	self playSound(alias);
	playFx(loadFx(effect), self.origin + (0, 0, 4));
	// By this the game tells what a player has blown up.
	self.oiw_hull.oiw_wreck = self.targetname;
	self.oiw_hull radiusDamage(centre, radius, mostDamage, leastDamage, self.damageOwner);
	physicsExplosionSphere(centre, radius, radius / 2, 2);
	earthquake(0.4, 0.7, centre, 2.5 * radius);
}
