// Machine::read. Random bytes would never get past the program's hash, so the input is a list of changes to a
// real saved machine: each is two bytes of place, and one to combine with what is there.
#include "script/busy_script.h"
#include "script/stage.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    using namespace oiw;
    static test::ScriptStage stage{test::busyScript};
    static const std::vector<uint8_t> saved = test::savedBytes(stage.runFrames(4).machine);

    std::vector<uint8_t> bytes = saved;
    for (size_t at = 0; at + 3 <= size; at += 3)
        bytes[(data[at] + 256 * data[at + 1]) % bytes.size()] ^= data[at + 2];
    script::Machine machine{stage.program};
    try {
        machine = test::restored(stage.program, bytes, test::fuzzingSteps);
    } catch (const base::Error&) {
        return 0;  // refusing bad input is the right answer
    }
    test::ScriptHost host = stage.host;
    for (int frame = 0; frame < 8; ++frame) machine.runFrame(host);
    test::savedBytes(machine);
    machine.restart();
    return 0;
}
