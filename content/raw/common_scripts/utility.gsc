// General helpers, under the names that CoD4's maps call.

// ---- Numbers

cointoss() { return randomInt(2) == 1; }
vectorScale(vector, scale) { return (vector[0] * scale, vector[1] * scale, vector[2] * scale); }
randomVector(size) { return vectorScale((randomFloat(1) - 0.5, randomFloat(1) - 0.5, randomFloat(1) - 0.5), size); }

sign(number)
{
	if (number < 0)
		return -1;
	return 1;
}

// From 0 to 180.
angle_dif(first, second)
{
	turn = abs(first - second);
	turn -= 360 * floor(turn / 360);
	return min(turn, 360 - turn);
}

isSuffix(text, ending)
{
	return ending.size <= text.size && getSubStr(text, text.size - ending.size) == ending;
}

get_enemy_team(team) { return level.otherTeam[team]; }

// ---- Arrays

array_thread(entities, process, a, b, c) { array_thread5(entities, process, a, b, c); }
array_thread4(entities, process, a, b, c, d) { array_thread5(entities, process, a, b, c, d); }

array_thread5(entities, process, a, b, c, d, e)
{
	keys = getArrayKeys(entities);
	for (i = keys.size - 1; i >= 0; i--)
		entities[keys[i]] thread [[process]](a, b, c, d, e);
}

remove_undefined_from_array(array) { return array_remove(array, undefined); }

array_remove(array, unwanted)
{
	kept = [];
	for (i = 0; i < array.size; i++)
	{
		if (isDefined(array[i]) && (!isDefined(unwanted) || array[i] != unwanted))
			kept[kept.size] = array[i];
	}
	return kept;
}

// ---- The map's script_struct entities

struct_class_init()
{
	keys = strTok("target targetname script_noteworthy script_linkname", " ");
	for (k = 0; k < keys.size; k++)
		level.struct_class_names[keys[k]] = [];
	for (i = 0; i < level.struct.size; i++)
	{
		struct = level.struct[i];
		fileStruct(struct, "target", struct.target);
		fileStruct(struct, "targetname", struct.targetname);
		fileStruct(struct, "script_noteworthy", struct.script_noteworthy);
		fileStruct(struct, "script_linkname", struct.script_linkname);
	}
}

fileStruct(struct, key, value)
{
	if (!isDefined(value))
		return;
	count = getStructArray(value, key).size;
	level.struct_class_names[key][value][count] = struct;
}

getStructArray(value, key)
{
	found = level.struct_class_names[key][value];
	if (isDefined(found))
		return found;
	return [];
}

getStruct(value, key) { return getStructArray(value, key)[0]; }

// ---- Waiting

waittillend(name) { self waittillmatch(name, "end"); }
waittill_any(a, b, c, d, e) { self waittill_any_return(a, b, c, d, e); }

// Gives the name that came first.
waittill_any_return(a, b, c, d, e)
{
	race = spawnStruct();
	race enter(self, a); race enter(self, b); race enter(self, c); race enter(self, d); race enter(self, e);
	return race awaitFinishers(1);
}

waittill_any_ents(a, nameA, b, nameB, c, nameC, d, nameD, e, nameE, f, nameF, g, nameG)
{
	race = spawnStruct();
	race enter(a, nameA); race enter(b, nameB); race enter(c, nameC); race enter(d, nameD);
	race enter(e, nameE); race enter(f, nameF); race enter(g, nameG);
	race awaitFinishers(1);
}

waittill_multiple(a, b, c, d, e)
{
	race = spawnStruct();
	race enter(self, a); race enter(self, b); race enter(self, c); race enter(self, d); race enter(self, e);
	race awaitFinishers(race.entered);
}

waittill_multiple_ents(a, nameA, b, nameB, c, nameC, d, nameD)
{
	race = spawnStruct();
	race enter(a, nameA); race enter(b, nameB); race enter(c, nameC); race enter(d, nameD);
	race awaitFinishers(race.entered);
}

enter(object, name)
{
	if (!isDefined(self.entered))
	{
		self.entered = 0;
		self.finishers = [];
	}
	if (!isDefined(object) || !isDefined(name))
		return;
	self.entered++;
	self thread runInRace(object, name);
}

runInRace(object, name)
{
	self endon("over");
	object waittill(name);
	self.finishers[self.finishers.size] = name;
	self notify("finisher");
}

awaitFinishers(count)
{
	while (self.finishers.size < count)
		self waittill("finisher");
	self notify("over");
	return self.finishers[0];
}

// ---- Flags

flag(name) { return isDefined(level.flag[name]) && level.flag[name]; }
flag_init(name) { level.flag[name] = false; }

flag_set(name)
{
	level.flag[name] = true;
	level notify(name);
}

flag_clear(name)
{
	level.flag[name] = false;
	level notify(name);
}

flag_wait(name)
{
	while (!flag(name))
		level waittill(name);
}

flag_waitopen(name)
{
	while (flag(name))
		level waittill(name);
}

// ---- Triggers. One that is off lies far under the map.

trigger_on(value, key)
{
	if (isDefined(key))
		array_thread(getEntArray(value, key), ::trigger_on_proc);
	else
		self trigger_on_proc();
}

trigger_off(value, key)
{
	if (isDefined(key))
		array_thread(getEntArray(value, key), ::trigger_off_proc);
	else
		self trigger_off_proc();
}

trigger_on_proc()
{
	if (isDefined(self.trigger_off))
		self.origin = self.realOrigin;
	self.trigger_off = undefined;
}

trigger_off_proc()
{
	if (isDefined(self.trigger_off))
		return;
	self.trigger_off = true;
	self.realOrigin = self.origin;
	self.origin -= (0, 0, 10000);
}
