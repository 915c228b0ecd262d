// The effects and looping sounds of a map's createfx file. Each is a struct whose array `v` says what and where.

createLoopSound() { return createEffect("soundfx"); }
createNewExploder() { return createEffect("exploder"); }
add_effect(id, name) { level._effect[id] = loadFx(name); }

createEffect(type, id)
{
	placed = spawnStruct();
	placed.v["type"] = type;
	placed.v["fxid"] = id;
	placed.v["origin"] = (0, 0, 0);
	placed.v["angles"] = (0, 0, 0);
	if (type == "loopfx")
		placed.v["delay"] = 0.5;
	level.createFXent[level.createFXent.size] = placed;
	if (isDefined(level.oiw_placed))
		placed thread startSoon();
	return placed;
}

// Once its maker has filled it in.
startSoon()
{
	waittillframeend;
	self start();
}

startAll()
{
	level.oiw_placed = [];
	for (i = 0; i < level.createFXent.size; i++)
		level.createFXent[i] thread start();
}

start()
{
	v = self.v;
	if (v["type"] == "exploder")
		return;
	// A map that calls its own createfx file would have everything twice.
	key = v["type"] + v["origin"] + v["angles"] + textOf(v["fxid"]) + textOf(v["soundalias"]);
	if (isDefined(level.oiw_placed[key]))
		return;
	level.oiw_placed[key] = true;

	effect = effectNamed(v["fxid"]);
	if (!isDefined(effect))
	{
		self.looper = spawn("script_origin", v["origin"]);
	}
	else if (v["type"] == "loopfx")
	{
		self.looper = playLoopedFx(effect, max(v["delay"], 0), v["origin"], 0, anglesToForward(v["angles"]), anglesToUp(v["angles"]));
	}
	else
	{
		self.looper = spawnFx(effect, v["origin"], anglesToForward(v["angles"]), anglesToUp(v["angles"]));
		triggerFx(self.looper, v["delay"]);
	}
	if (isDefined(v["soundalias"]) && v["soundalias"] != "nil")
		self.looper playLoopSound(v["soundalias"]);
}

effectNamed(id)
{
	if (isDefined(id))
		return level._effect[id];
}

textOf(value)
{
	if (isDefined(value))
		return " " + value;
	return " ";
}
