// All that shares a script_exploder number goes off together: wreckage appears, chunks fly, the rest vanishes, and
// effects play. A trigger with that number sets it off.

main()
{
	level.oiw_exploders = [];
	entities = getEntArray();
	for (i = 0; i < entities.size; i++)
	{
		entity = entities[i];
		if (isDefined(entity.script_prefab_exploder))
			entity.script_exploder = entity.script_prefab_exploder;
		if (!isDefined(entity.script_exploder))
			continue;
		if (isSubStr(entity.classname, "trigger_"))
			entity thread awaitTrigger();
		else
			level.oiw_exploders[level.oiw_exploders.size] = entity;
	}
}

awaitTrigger()
{
	level endon("oiw_exploded " + self.script_exploder);
	self waittill("trigger");
	setOff(self.script_exploder);
}

// A bomb site's trigger targets its models, and their number brings out the wreck. A site that was placed
// automatically has no trigger.
wreckTarget(origin)
{
	site = undefined;
	least = 512;
	names = strTok("bombzone sab_bomb_allies sab_bomb_axis", " ");
	for (i = 0; i < names.size; i++)
	{
		triggers = getEntArray(names[i], "targetname");
		for (j = 0; j < triggers.size; j++)
		{
			away = distance(triggers[j].origin, origin);
			if (away >= least)
				continue;
			site = triggers[j];
			least = away;
		}
	}
	if (!isDefined(site) || !isDefined(site.target))
		return;
	models = getEntArray(site.target, "targetname");
	for (i = 0; i < models.size; i++)
	{
		if (!isDefined(models[i].script_exploder))
			continue;
		setOff(models[i].script_exploder);
		return;
	}
}

setOff(number)
{
	number = int(number);
	for (i = 0; i < level.oiw_exploders.size; i++)
	{
		entity = level.oiw_exploders[i];
		if (isDefined(entity) && entity.script_exploder == number)
			entity thread goOff();
	}
	for (i = 0; i < level.createFXent.size; i++)
	{
		v = level.createFXent[i].v;
		if (isDefined(v["exploder"]) && int(v["exploder"]) == number)
			thread play(v["delay"], v["fxid"], v["origin"], v["angles"], v["soundalias"], v["damage"], v["damage_radius"]);
	}
	level notify("oiw_exploded " + number);
}

play(delay, id, origin, angles, alias, damage, radius)
{
	if (isDefined(delay) && delay > 0)
		wait delay;
	effect = maps\mp\_createfx::effectNamed(id);
	if (isDefined(effect))
		playFx(effect, origin, anglesToForward(angles), anglesToUp(angles));
	if (isDefined(alias))
		maps\mp\_utility::play_sound_in_space(alias, origin);
	if (!isDefined(radius))
		radius = 128;
	if (isDefined(damage))
		radiusDamage(origin, radius, damage, damage);
}

goOff()
{
	self endon("death");
	aim = undefined;
	if (isDefined(self.target))
		aim = getEntArray(self.target, "targetname")[0];
	angles = self.angles;
	if (isDefined(aim))
		angles = vectorToAngles(aim.origin - self.origin);
	play(self.script_delay, self.script_fxid, self.origin, angles, self.script_soundalias, self.script_damage, self.script_radius);

	kind = maps\mp\_createfx::textOf(self.targetname);
	if (kind == " exploder")
	{
		self show();
		self solid();
		return;
	}
	if (isSubStr(kind, "exploderchunk") && isDefined(aim))
	{
		self show();
		self notSolid();
		self moveGravity(aim.origin - self.origin, 12);
		self rotateVelocity(aim.origin - self.origin, 12);
		wait 6;
	}
	self delete();
}
