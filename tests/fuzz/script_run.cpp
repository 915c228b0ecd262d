// Runs the input's main(), and holds a machine that is saved and restored on the way to the same end.
#include "script/stage.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    using namespace oiw;
    const script::Program program =
        test::compileScripts({{"main", std::string{base::asText({data, size})}}}, {.developer = true});
    script::Machine machine{program, test::fuzzingSteps};
    test::ScriptHost host;
    machine.start(host, program.function("main", "main"), {});
    machine.runFrame(host);

    script::Machine other = test::restored(program, test::savedBytes(machine), test::fuzzingSteps);
    test::ScriptHost otherHost = host;
    for (int frame = 0; frame < 4; ++frame) {
        machine.runFrame(host);
        other.runFrame(otherHost);
    }
    OIW_ASSERT(host.output == otherHost.output && host.faults.size() == otherHost.faults.size());
    OIW_ASSERT(test::savedBytes(machine) == test::savedBytes(other));
    machine.restart();
    test::restored(program, test::savedBytes(machine));
    return 0;
}
