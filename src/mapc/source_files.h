// The files that belong to a map source: its prefabs, images and scripts. Letter case makes no difference.
#pragma once

#include <optional>

#include "formats/iwd.h"
#include "install/file_system.h"

namespace oiw::mapc {

// An archive that holds this file is the compiler's own output.
inline constexpr std::string_view compilerMarkName = "openiw3-compiled.txt";

bool isCompilersArchive(const formats::Iwd& archive);

class SourceFiles {
public:
    // Finds nothing.
    SourceFiles() = default;
    // Looks in the source's folder, in the mapper's NAME.iwd there, and in ../raw, where the Mod Tools
    // keep such files.
    explicit SourceFiles(const base::Path& source);

    // Nothing for a name that would lead out of those folders.
    std::optional<install::FoundFile> read(std::string_view name) const;
    // The same, without ../raw.
    std::optional<install::FoundFile> readOwn(std::string_view name) const;

private:
    std::optional<base::Path> folder_;
    std::optional<formats::Iwd> archive_;
};

}  // namespace oiw::mapc
