// The engine calls these. The rules of the match are native, so all that is left here is to keep the variables and
// send the notifications that maps expect of CoD4's game modes.

// Before the map's main().
prepareLevel(structs)
{
	level.struct = structs;
	level.script = getDvar("mapname");
	level.gametype = getDvar("g_gametype");
	level.teamBased = level.gametype != "dm";
	level.hardcoreMode = getDvarInt("scr_hardcore");
	level.splitscreen = false;
	level.console = false;
	level.xenon = false;
	level.ps3 = false;
	level.inPrematchPeriod = true;
	level.gameEnded = false;
	level.players = [];
	level.otherTeam["allies"] = "axis";
	level.otherTeam["axis"] = "allies";
	level._effect = [];
	level.createFXent = [];
	level.flag = [];
	game["state"] = "playing";
	game["music"] = [];
	common_scripts\utility::struct_class_init();
	maps\mp\gametypes\_hud_util::init();
}

// CoD4's client reads a map's two files of effects by itself, so they count even if main() calls neither.
placeEffects(nameEffects, placeThem)
{
	if (isDefined(nameEffects) && level._effect.size == 0)
		[[nameEffects]]();
	if (isDefined(placeThem))
		[[placeThem]]();
}

finishLevel()
{
	maps\mp\_load::main();
	maps\mp\_createfx::startAll();
	game["music"]["spawn_allies"] = choose(game["allies"], "sas", "mp_spawn_sas", "mp_spawn_usa");
	game["music"]["spawn_axis"] = choose(game["axis"], "russian", "mp_spawn_soviet", "mp_spawn_opfor");
}

choose(value, wanted, ifSo, otherwise)
{
	if (isDefined(value) && isString(value) && value == wanted)
		return ifSo;
	return otherwise;
}

playBegan()
{
	level.inPrematchPeriod = false;
	level notify("prematch_over");
}

targetDestroyed(origin)
{
	openiw3\exploders::wreckTarget(origin);
}

playEnded()
{
	level.gameEnded = true;
	game["state"] = "postgame";
	level notify("game_ended");
}

// In CoD4 a player chooses a side and a class before they spawn, and scripts count on that time to get ready.
playerConnect()
{
	self endon("disconnect");
	self.pers["team"] = self.sessionteam;
	self.team = self.sessionteam;
	level.players[level.players.size] = self;
	self thread forgetOnLeaving();
	level notify("connecting", self);
	waittillframeend;
	level notify("connected", self);
	wait 0.05;
	self notify("begin");
	wait 0.1;
	self.oiw_arrived = true;
	self notify("oiw_arrived");
}

forgetOnLeaving()
{
	self waittill("disconnect");
	level.players = common_scripts\utility::array_remove(level.players, self);
}

awaitArrival()
{
	if (!isDefined(self.oiw_arrived))
		self waittill("oiw_arrived");
}

playerChangedSides()
{
	self endon("disconnect");
	self.pers["team"] = self.sessionteam;
	self.team = self.sessionteam;
	self awaitArrival();
	if (self.team == "spectator")
		self notify("joined_spectators");
	else
		self notify("joined_team");
}

playerSpawned()
{
	self endon("disconnect");
	self awaitArrival();
	self notify("spawned");
	self notify("spawned_player");
	level notify("player_spawned", self);
}

playerDied(attacker)
{
	self notify("killed_player");
	self notify("death", attacker);
}
