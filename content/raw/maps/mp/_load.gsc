// Brings to life what any map may hold. The engine calls it for a map that does not.
main(unusedA, unusedB, unusedC)
{
	if (isDefined(level._loadStarted))
		return;
	level._loadStarted = true;
	visionSetNight("default_night");
	thread openiw3\exploders::main();
	thread openiw3\glass::main();
	thread maps\mp\_destructible::init();
	thread maps\mp\_global_fx::main();
}
