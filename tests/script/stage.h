// Scripts from strings, on a small host that notes what they print and how they fail.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/error.h"
#include "script/machine.h"

namespace oiw::test {

using ScriptFiles = std::map<std::string, std::string, std::less<>>;

// Fuzzers make many endless loops, and must not spend their time in them.
inline constexpr int64_t fuzzingSteps = 30'000;

// Has the function spawn(), the methods delete() and signal(name), and the field `health`.
class ScriptHost : public script::Host {
public:
    static constexpr script::Native natives[] = {{"spawn"}, {"delete", true}, {"signal", true}};
    static constexpr std::string_view fields[] = {"health"};

    script::Value call(size_t native, script::Call& call) override {
        if (native == 0) {
            if (health.size() == 1000) base::fail("too many things");
            health.push_back(100);
            return call.machine.object({1, static_cast<uint16_t>(health.size() - 1)});
        }
        if (call.machine.binding(call.self).kind == 0) base::fail("not a thing");
        call.machine.notify(call.self, native == 1 ? "death" : call.text(0));
        if (native == 1) call.machine.release(call.self);
        return {};
    }

    std::optional<script::Value> get(script::Binding object, size_t /*field*/) override {
        if (object.index >= health.size()) return std::nullopt;
        return script::Value::of(health[object.index]);
    }

    bool set(script::Binding object, size_t /*field*/, script::Call& value) override {
        if (object.index >= health.size()) return false;
        health[object.index] = value.integer(0);
        return true;
    }

    void report(const script::Fault& fault) override { faults.push_back(fault); }
    void print(std::string_view line) override { output.append(output.empty() ? "" : " ").append(line); }
    base::Random& random() override { return generator; }

    std::string output;  // the lines, with a space between them
    std::vector<script::Fault> faults;
    std::vector<int> health;
    base::Random generator;
};

// From the file "main".
inline script::Program compileScripts(const ScriptFiles& files, script::CompileOptions options = {}) {
    const std::string roots[] = {"main"};
    const auto find = [&](std::string_view path) -> std::optional<script::Source> {
        const auto found = files.find(path);
        if (found == files.end()) return std::nullopt;
        return script::Source{found->first + ".gsc", found->second};
    };
    return {roots, find, {ScriptHost::natives, ScriptHost::fields}, options};
}

inline std::vector<uint8_t> savedBytes(const script::Machine& machine) {
    base::BitWriter writer;
    machine.write(writer);
    return std::move(writer).finish();
}

inline script::Machine restored(const script::Program& program, base::ByteSpan bytes,
                                int64_t threadSteps = script::defaultThreadSteps) {
    script::Machine machine{program, threadSteps};
    base::BitReader reader{bytes, "saved"};
    machine.read(reader);
    reader.finish();
    return machine;
}

// Has run main() up to its first wait.
struct ScriptStage {
    explicit ScriptStage(const std::string& source, ScriptFiles others = {},
                         script::CompileOptions options = {})
        : program{compileScripts(withMain(std::move(others), source), options)} {
        machine.start(host, program.function("main", "main"), machine.level());
    }

    ScriptStage& runFrames(int count) {
        for (int frame = 0; frame < count; ++frame) machine.runFrame(host);
        return *this;
    }

    // What was printed, then each fault's message after a '!'.
    std::string outcome() const {
        std::string text = host.output;
        for (const script::Fault& fault : host.faults) text += "!" + fault.message;
        return text;
    }

    static ScriptFiles withMain(ScriptFiles files, const std::string& source) {
        files["main"] = source;
        return files;
    }

    script::Program program;
    script::Machine machine{program};
    ScriptHost host;
};

inline std::string outcomeOf(const std::string& source, int frames = 10) {
    return ScriptStage{source}.runFrames(frames).outcome();
}

inline std::string outcomeOfBody(const std::string& statements) {
    return outcomeOf("main() { " + statements + " }");
}

inline std::string valueOf(const std::string& expression) {
    return outcomeOfBody("print(" + expression + ");");
}

}  // namespace oiw::test
