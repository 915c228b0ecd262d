// Text files that the game can do without, such as a .vision or a .shock.
#pragma once

#include <optional>
#include <string_view>

#include "assets/library.h"
#include "assets/text_assets.h"
#include "base/error.h"
#include "base/log.h"

namespace oiw::formats {

// Nothing where no layer has the file. A damaged one costs only itself, and a warning.
template <typename Parsed>
std::optional<Parsed> readOptionalFile(const assets::Library& library, std::string_view path,
                                       Parsed (*read)(std::string_view file, std::string_view name)) {
    const auto* file = library.find<assets::RawFile>(path);
    if (file == nullptr) return std::nullopt;
    try {
        return read(base::asText(file->content.bytes()), path);
    } catch (const base::Error& error) {
        base::logWarning("{}", error.what());
        return std::nullopt;
    }
}

}  // namespace oiw::formats
