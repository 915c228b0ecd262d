// The older way of placing effects, one call for each. An effect points from its place to the second, or up.

place(type, id, origin, towards, delay)
{
	placed = maps\mp\_createfx::createEffect(type, id);
	placed.v["origin"] = origin;
	placed.v["angles"] = (270, 0, 0);
	if (isDefined(towards))
		placed.v["angles"] = vectorToAngles(towards - origin);
	if (isDefined(delay))
		placed.v["delay"] = delay;
	return placed;
}

oneShotFx(id, origin, delay, towards) { place("oneshotfx", id, origin, towards, delay); }

// `starter` and `stopper` are the numbers in the level's notifications "start fxN" and "stop fxN".
loopFx(id, origin, delay, towards, starter, stopper, timeout)
{
	if (isDefined(starter))
		level waittill("start fx" + starter);
	placed = place("loopfx", id, origin, towards, delay);
	if (isDefined(stopper) || isDefined(timeout))
		placed thread endLoop(stopper, timeout);
}

endLoop(stopper, timeout)
{
	wait 0.05;
	if (isDefined(stopper))
		self.looper thread deleteOn(level, "stop fx" + stopper);
	if (isDefined(timeout))
		self.looper thread deleteAfter(timeout);
}

exploderFx(number, id, origin, delay, towards)
{
	place("exploder", id, origin, towards, delay).v["exploder"] = number;
}

gunfireLoopFx(id, origin, fewest, most, shortestGap, longestGap, shortestRest, longestRest)
{
	gunfireLoopFxVec(id, origin, origin + (0, 0, 1), fewest, most, shortestGap, longestGap, shortestRest, longestRest);
}

gunfireLoopFxVec(id, origin, towards, fewest, most, shortestGap, longestGap, shortestRest, longestRest)
{
	thread fireBursts(level._effect[id], origin, towards - origin, (fewest, shortestGap, shortestRest), (most, longestGap, longestRest));
}

// `low` and `high` bound the shots, the time between them, and the rest after them.
fireBursts(effect, origin, way, low, high)
{
	for (;;)
	{
		for (shots = between(low[0], high[0]); shots > 0; shots -= 1)
		{
			playFx(effect, origin, way);
			wait max(between(low[1], high[1]), 0.05);
		}
		wait max(between(low[2], high[2]), 0.05);
	}
}

between(a, b) { return a + (b - a) * randomFloat(1); }

script_playFx(effect, origin, way) { playFx(effect, origin, way); }
script_playFxOnTag(effect, entity, tag) { playFxOnTag(effect, entity, tag); }
loopSound(alias, origin, delay) { maps\mp\_utility::loop_fx_sound(alias, origin); }
soundFx(alias, origin, ender) { level maps\mp\_utility::loop_fx_sound(alias, origin, ender); }

deleteOn(object, name)
{
	self endon("death");
	object waittill(name);
	self delete();
}

deleteAfter(seconds)
{
	self endon("death");
	wait seconds;
	self delete();
}
