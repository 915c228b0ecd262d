// Scripts compiled to bytecode and linked. A Program never changes, so any number of Machines share one.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "script/value.h"

namespace oiw::script {

// A built-in that the host provides. Calls name it by its index in Interface::natives.
struct Native {
    std::string_view name;  // in lower case
    bool isMethod = false;  // a function and a method may share a name
};

// What the host adds to the language's own built-ins.
struct Interface {
    std::span<const Native> natives;
    // Fields of bound objects that the host is asked for, by their index here. In lower case.
    std::span<const std::string_view> fields;
};

struct Source {
    std::string name;  // for messages
    std::string text;  // as it was saved: any line ends, byte order mark and code page
};

// Takes a path in lower case with slashes and no extension, such as "maps/mp/_load".
using SourceFinder = std::function<std::optional<Source>(std::string_view path)>;

struct Diagnostic {
    enum class Kind : uint8_t { Invalid, MissingFile, MissingFunction };

    Kind kind = Kind::Invalid;
    std::string file;
    int line = 0;
    int column = 0;
    std::string message;
};

struct CompileOptions {
    bool developer = false;  // developer blocks and assertions run
};

struct Code;

class Program {
public:
    // Compiles `roots` and every file that they name. It never throws for a script's faults: a call to what
    // is invalid or missing fails when it is reached.
    Program(std::span<const std::string> roots, const SourceFinder& find, const Interface& interface,
            CompileOptions options = {});
    ~Program();
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    // Undefined if the file is missing, or has no such function. One of an invalid file fails when it is run.
    Value function(std::string_view path, std::string_view name) const;

    std::span<const Diagnostic> diagnostics() const;
    // Every string literal of the compiled files, each once, in a fixed order.
    std::span<const std::string> literals() const;
    // Of the sources and options. Equal on every system.
    uint64_t hash() const;

    const Code& code() const { return *code_; }

private:
    std::unique_ptr<Code> code_;
};

}  // namespace oiw::script
