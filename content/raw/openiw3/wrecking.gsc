// What cars and barrels share: they lose health, remember who hurt them, and blow up.

// `blastScale` is how much more an explosion counts than a bullet. A knife does nothing.
takeBlows(health, blastScale)
{
	self endon("exploding");
	self.oiw_health = health;
	self setCanDamage(true);
	for (;;)
	{
		self waittill("damage", amount, attacker, direction, point, means);
		if (means == "MOD_MELEE" || means == "MOD_IMPACT")
			continue;
		if (isDefined(attacker))
			self.damageOwner = attacker;
		if (!isSubStr(means, "BULLET"))
			amount *= blastScale;
		self.oiw_health -= amount;
		self notify("oiw_hurt");
	}
}

blowUp(effect, alias, radius, mostDamage, leastDamage)
{
	centre = self.origin + (0, 0, 30);
	self notify("exploding");
	self setCanDamage(false);
	self stopLoopSound();
	self playSound(alias);
	playFx(loadFx(effect), self.origin + (0, 0, 4));
	self radiusDamage(centre, radius, mostDamage, leastDamage, self.damageOwner);
	physicsExplosionSphere(centre, radius, radius / 2, 2);
	earthquake(0.4, 0.7, centre, 2.5 * radius);
}
