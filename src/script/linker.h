// Loads the files that a program needs, and tells the emitter what their names mean.
#pragma once

#include <deque>
#include <set>

#include "script/syntax.h"

namespace oiw::script {

class Linker {
public:
    Linker(Code& code, const Interface& interface, CompileOptions options);

    void link(std::span<const std::string> roots, const SourceFinder& find);

    // The built-in that a plain call means, unless the file has a function of that name. As in the original,
    // an included function does not hide one.
    std::optional<Instruction> builtIn(uint32_t file, const Node& name, bool isMethod) const;
    // Where there is no such function, one that fails. `caller` is the function that names it.
    uint32_t function(uint32_t caller, const Node& name);
    uint16_t hostField(std::string_view name) const;
    uint32_t string(std::string_view text);
    uint32_t literal(std::string_view text);
    int32_t constant(Value value);

    Code& code() { return code_; }
    CompileOptions options() const { return options_; }

private:
    struct Unit {
        FileSyntax syntax;
        std::optional<SyntaxError> error;
    };

    struct StandIn {
        uint32_t function = 0;
        int line = 0;
        Code::Failure failure;
    };

    void load(std::string_view path, const SourceFinder& find);
    void declare(uint32_t file);
    uint32_t findFile(std::string_view path) const;
    uint32_t addStandIn(uint32_t file, std::string name, int line, Code::Failure failure);
    std::string whyInvalid(uint32_t file) const;
    void report(Diagnostic::Kind kind, uint32_t file, Position position, std::string message);
    void emitStandIns();

    Code& code_;
    CompileOptions options_;
    std::map<std::pair<std::string_view, bool>, Instruction> builtIns_;
    std::map<std::string_view, uint16_t> hostFields_;
    std::deque<Unit> units_;  // one for each of the code's files
    std::set<std::string, std::less<>> askedFor_;
    size_t tokenCount_ = 0;
    std::vector<StandIn> standIns_;
    std::set<uint32_t> literals_;
    std::map<std::array<uint32_t, 4>, int32_t> constants_;
};

}  // namespace oiw::script
