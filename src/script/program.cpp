#include "script/program.h"

#include "base/text.h"
#include "script/linker.h"

namespace oiw::script {

Program::Program(std::span<const std::string> roots, const SourceFinder& find, const Interface& interface,
                 CompileOptions options)
    : code_{std::make_unique<Code>()} {
    Linker{*code_, interface, options}.link(roots, find);
}

Program::~Program() = default;

Value Program::function(std::string_view path, std::string_view name) const {
    const auto index = code_->filesByPath.find(path);
    if (index == code_->filesByPath.end()) return {};
    const Code::File& file = code_->files[index->second];
    if (file.standIn != none) return reference(Type::Function, file.standIn);
    const auto found = file.functions.find(base::toLower(name));
    return found == file.functions.end() ? Value{} : reference(Type::Function, found->second);
}

std::span<const Diagnostic> Program::diagnostics() const {
    return code_->diagnostics;
}

std::span<const std::string> Program::literals() const {
    return code_->literals;
}

uint64_t Program::hash() const {
    return code_->hash;
}

}  // namespace oiw::script
