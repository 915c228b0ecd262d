// Multiplayer helpers, under the names that CoD4's maps call.

vector_scale(vector, scale) { return (vector[0] * scale, vector[1] * scale, vector[2] * scale); }
vector_multiply(a, b) { return (a[0] * b[0], a[1] * b[1], a[2] * b[2]); }
getOtherTeam(team) { return level.otherTeam[team]; }
error(message) { println("error: ", message); }
triggerOn() { self common_scripts\utility::trigger_on_proc(); }
triggerOff() { self common_scripts\utility::trigger_off_proc(); }

add_to_array(array, value)
{
	if (!isDefined(array))
		array = [];
	if (isDefined(value))
		array[array.size] = value;
	return array;
}

array_levelthread(entities, process, value, excluded)
{
	for (i = 0; isDefined(excluded) && i < excluded.size; i++)
		entities = common_scripts\utility::array_remove(entities, excluded[i]);
	for (i = 0; i < entities.size; i++)
		level thread [[process]](entities[i], value);
}

deletePlacedEntity(className)
{
	entities = getEntArray(className, "classname");
	for (i = 0; i < entities.size; i++)
		entities[i] delete();
}

wait_endon(seconds, a, b, c)
{
	self endon(a);
	if (isDefined(b))
		self endon(b);
	if (isDefined(c))
		self endon(c);
	wait seconds;
}

dvarFloatValue(name, usual, lowest, highest)
{
	name = "scr_" + level.gametype + "_" + name;
	if (getDvar(name) == "")
		return usual;
	return max(lowest, min(getDvarFloat(name), highest));
}

dvarIntValue(name, usual, lowest, highest) { return int(dvarFloatValue(name, usual, lowest, highest)); }

// ---- Printing

playersOf(team)
{
	players = [];
	for (i = 0; i < level.players.size; i++)
	{
		if (!isDefined(team) || level.players[i].sessionteam == team)
			players[players.size] = level.players[i];
	}
	return players;
}

printOnTeam(text, team) { printOnTeamArg(text, team, ""); }
printOnPlayers(text, team) { printOnTeamArg(text, team, ""); }
printBoldOnTeam(text, team) { printBoldOnTeamArg(text, team, ""); }

printOnTeamArg(text, team, argument)
{
	players = playersOf(team);
	for (i = 0; i < players.size; i++)
		players[i] iPrintLn(text, argument);
}

printBoldOnTeamArg(text, team, argument)
{
	players = playersOf(team);
	for (i = 0; i < players.size; i++)
		players[i] iPrintLnBold(text, argument);
}

setLowerMessage(text, seconds)
{
	self clearLowerMessage();
	self.lowerMessage = self maps\mp\gametypes\_hud_util::createFontString("default", 1.6);
	self.lowerMessage maps\mp\gametypes\_hud_util::setPoint("CENTER", undefined, 0, 70);
	self.lowerMessage setText(text);
	if (!isDefined(seconds) || seconds <= 0)
		return;
	self.lowerTimer = self maps\mp\gametypes\_hud_util::createFontString("default", 1.6);
	self.lowerTimer maps\mp\gametypes\_hud_util::setPoint("CENTER", undefined, 0, 90);
	self.lowerTimer setTimer(seconds);
}

clearLowerMessage(fadeSeconds)
{
	if (isDefined(self.lowerMessage))
		self.lowerMessage destroy();
	if (isDefined(self.lowerTimer))
		self.lowerTimer destroy();
}

// ---- Sounds

set_ambient(track)
{
	level.ambient = track;
	if (isDefined(level.ambient_track) && isDefined(level.ambient_track[track]))
		ambientPlay(level.ambient_track[track], 2);
}

playSoundOnPlayers(alias, team)
{
	players = playersOf(team);
	for (i = 0; i < players.size; i++)
		players[i] playLocalSound(alias);
}

play_sound_on_tag(alias, tag) { play_sound_in_space(alias, self getTagOrigin(tag)); }

play_sound_in_space(alias, origin, master)
{
	if (!isDefined(origin))
		origin = self.origin;
	speaker = spawn("script_origin", origin);
	speaker playSound(alias);
	speaker delete();
}

loop_fx_sound(alias, origin, ender, timeout)
{
	speaker = spawn("script_origin", origin);
	speaker playLoopSound(alias);
	if (isDefined(ender))
		speaker thread maps\mp\_fx::deleteOn(self, ender);
	if (isDefined(timeout))
		speaker thread maps\mp\_fx::deleteAfter(timeout);
}

// ---- Placed effects. The caller fills in the rest of what these give.

createOneshotEffect(id) { return maps\mp\_createfx::createEffect("oneshotfx", id); }
createLoopEffect(id) { return maps\mp\_createfx::createEffect("loopfx", id); }
createExploder(id) { return maps\mp\_createfx::createEffect("exploder", id); }
exploder(number) { openiw3\exploders::setOff(number); }
activate_exploder(number) { exploder(number); }
