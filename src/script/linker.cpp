#include "script/linker.h"

#include <algorithm>
#include <bit>

#include <fmt/core.h>

#include "base/encoding.h"
#include "script/core_functions.h"
#include "script/emitter.h"
#include "script/limits.h"

namespace oiw::script {
namespace {

// A zone's raw files end in a NUL. The original reads no further than the first.
std::string cleanSource(std::string_view bytes) {
    std::string text = base::toUtf8(bytes);
    text.resize(std::min(text.find('\0'), text.size()));
    // Old editors end a file with Ctrl-Z.
    if (text.ends_with('\x1a')) text.pop_back();
    if (text.find('\n') == std::string::npos) std::ranges::replace(text, '\r', '\n');
    return text;
}

std::string missingFileMessage(std::string_view path) {
    return fmt::format("there is no script '{}'", path);
}

}  // namespace

Linker::Linker(Code& code, const Interface& interface, CompileOptions options)
    : code_{code}, options_{options} {
    int32_t index = 0;
    for (const CoreFunction& core : coreFunctions()) {
        builtIns_[{core.name, false}] = {.op = Op::CallCore, .d = index++};
    }
    index = 0;
    for (const Native& native : interface.natives) {
        builtIns_.insert({{native.name, native.isMethod}, {.op = Op::CallHost, .d = index++}});
    }
    uint16_t field = 0;
    for (const std::string_view name : interface.fields) hostFields_.emplace(name, ++field);
    code_.hash = options.developer ? 1 : 0;
}

void Linker::link(std::span<const std::string> roots, const SourceFinder& find) {
    for (const std::string& root : roots) {
        load(root, find);
        if (findFile(root) == none) {
            code_.diagnostics.push_back(
                {Diagnostic::Kind::MissingFile, root, 0, 0, missingFileMessage(root)});
        }
    }
    for (uint32_t file = 0; file < units_.size(); ++file) {
        std::set<std::string_view> missing;
        for (const auto* paths : {&units_[file].syntax.includes, &units_[file].syntax.farFiles}) {
            for (const Token* path : *paths) {
                load(path->text, find);
                if (findFile(path->text) != none || !missing.insert(path->text).second) continue;
                report(Diagnostic::Kind::MissingFile, file, path->position, missingFileMessage(path->text));
            }
        }
        declare(file);
    }

    for (uint32_t file = 0; file < units_.size(); ++file) {
        for (const FunctionSyntax& syntax : units_[file].syntax.functions) {
            emitFunction(*this, code_.files[file].functions.find(syntax.name)->second, syntax);
        }
    }
    emitStandIns();
    for (Instruction& instruction : code_.instructions) {
        if (instruction.op != Op::Call && instruction.op != Op::Start) continue;
        instruction.d = static_cast<int32_t>(code_.functions[instruction.d].header);
    }
}

void Linker::load(std::string_view path, const SourceFinder& find) {
    if (!askedFor_.emplace(path).second) return;
    const std::optional<Source> source = find(path);
    if (!source) return;
    const auto file = static_cast<uint32_t>(units_.size());
    code_.filesByPath.emplace(path, file);
    code_.files.push_back({source->name});
    code_.hash = hashText(path, code_.hash);
    Unit& unit = units_.emplace_back();
    try {
        if (source->text.size() > maxFileBytes) throw SyntaxError{{}, "the file is too long"};
        if (file >= maxFiles || tokenCount_ > maxProgramTokens) throw SyntaxError{{}, "too many scripts"};
        const std::string text = cleanSource(source->text);
        code_.hash = hashText(text, code_.hash);
        unit.syntax.tokens = tokenize(text);
        tokenCount_ += unit.syntax.tokens.size();
        parse(unit.syntax, options_);
    } catch (const SyntaxError& error) {
        unit = {.error = error};
        report(Diagnostic::Kind::Invalid, file, error.position, error.message);
    }
}

void Linker::declare(uint32_t file) {
    const Unit& unit = units_[file];
    if (unit.error) {
        code_.files[file].standIn = addStandIn(file, "", unit.error->position.line, {whyInvalid(file)});
    }
    for (const FunctionSyntax& syntax : unit.syntax.functions) {
        code_.files[file].functions.emplace(syntax.name, static_cast<uint32_t>(code_.functions.size()));
        code_.functions.push_back({std::string{syntax.name}, file});
    }
}

uint32_t Linker::findFile(std::string_view path) const {
    const auto found = code_.filesByPath.find(path);
    return found == code_.filesByPath.end() ? none : found->second;
}

std::optional<Instruction> Linker::builtIn(uint32_t file, const Node& name, bool isMethod) const {
    if (!name.path.empty() || code_.files[file].functions.contains(name.text)) return std::nullopt;
    const auto found = builtIns_.find({name.text, isMethod});
    if (found == builtIns_.end()) return std::nullopt;
    return found->second;
}

uint32_t Linker::function(uint32_t caller, const Node& name) {
    const uint32_t file = code_.functions[caller].file;
    std::string_view missingFile;
    uint32_t invalidFile = none;
    const auto lookIn = [&](uint32_t other) {
        if (units_[other].error && invalidFile == none) invalidFile = other;
        const auto found = code_.files[other].functions.find(name.text);
        return found == code_.files[other].functions.end() ? none : found->second;
    };
    const auto lookAt = [&](std::string_view path) {
        const uint32_t other = findFile(path);
        if (other == none && missingFile.empty()) missingFile = path;
        return other == none ? none : lookIn(other);
    };

    const bool isFar = !name.path.empty();
    uint32_t found = isFar ? lookAt(name.path) : lookIn(file);
    for (const Token* include : units_[file].syntax.includes) {
        if (isFar || found != none) break;
        found = lookAt(include->text);
    }
    if (found != none) return found;

    std::string message =
        fmt::format("there is no function '{}{}{}'", name.path, isFar ? "::" : "", name.text);
    if (!missingFile.empty()) {
        message += ": " + missingFileMessage(missingFile);
    } else if (invalidFile != none) {
        message += ": " + whyInvalid(invalidFile);
    } else if (!isFar && builtIns_.contains({name.text, true}) != builtIns_.contains({name.text, false})) {
        message += builtIns_.contains({name.text, true}) ? ": the built-in needs an entity before it"
                                                         : ": the built-in takes no entity before it";
    }
    // A far call's file has been reported already, if that is the cause.
    if (!isFar || (missingFile.empty() && invalidFile == none)) {
        report(Diagnostic::Kind::MissingFunction, file, name.position, message);
    }
    return addStandIn(file, code_.functions[caller].name, name.position.line,
                      {std::move(message), std::string{missingFile}});
}

uint16_t Linker::hostField(std::string_view name) const {
    const auto found = hostFields_.find(name);
    return found == hostFields_.end() ? uint16_t{0} : found->second;
}

uint32_t Linker::string(std::string_view text) {
    const uint64_t hash = hashText(text, code_.hash);
    const uint32_t found = code_.strings.find(text, hash);
    return found != none ? found : code_.strings.add(text, hash);
}

uint32_t Linker::literal(std::string_view text) {
    const uint32_t index = string(text);
    if (literals_.insert(index).second) code_.literals.emplace_back(text);
    return index;
}

int32_t Linker::constant(Value value) {
    const auto [entry, isNew] =
        constants_.try_emplace({static_cast<uint32_t>(value.type), value.index,
                                std::bit_cast<uint32_t>(value.y), std::bit_cast<uint32_t>(value.z)},
                               static_cast<int32_t>(code_.constants.size()));
    if (isNew) code_.constants.push_back(value);
    return entry->second;
}

uint32_t Linker::addStandIn(uint32_t file, std::string name, int line, Code::Failure failure) {
    const auto function = static_cast<uint32_t>(code_.functions.size());
    code_.functions.push_back({std::move(name), file});
    standIns_.push_back({function, line, std::move(failure)});
    return function;
}

std::string Linker::whyInvalid(uint32_t file) const {
    const SyntaxError& error = *units_[file].error;
    return fmt::format("{} is invalid at line {}: {}", code_.files[file].name, error.position.line,
                       error.message);
}

void Linker::report(Diagnostic::Kind kind, uint32_t file, Position position, std::string message) {
    code_.diagnostics.push_back(
        {kind, code_.files[file].name, position.line, position.column, std::move(message)});
}

void Linker::emitStandIns() {
    for (StandIn& standIn : standIns_) {
        code_.functions[standIn.function].header = static_cast<uint32_t>(code_.instructions.size());
        code_.instructions.push_back({.op = Op::Header, .b = 1});
        code_.instructions.push_back({.op = Op::Fail, .d = static_cast<int32_t>(code_.failures.size())});
        code_.origins.resize(code_.instructions.size(), {standIn.function, standIn.line});
        code_.failures.push_back(std::move(standIn.failure));
    }
}

}  // namespace oiw::script
