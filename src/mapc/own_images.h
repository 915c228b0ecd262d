// The images that a map brings with it, which end up in its archive.
#pragma once

#include <map>
#include <span>

#include "assets/material.h"
#include "mapc/source_files.h"

namespace oiw::mapc {

class OwnImages {
public:
    explicit OwnImages(const SourceFiles& files) : files_{files} {}

    // Takes images/NAME.png, .tga or .iwi, if there is one. Throws if it is damaged.
    bool adopt(const std::string& name, bool isNormalMap = false);
    void add(const std::string& name, assets::Pixels pixels) { images_[name] = std::move(pixels); }

    // A world material made of the images that are named after it. Nothing without a colour image.
    std::optional<assets::Material> materialOf(const std::string& name);

    // Whether the material has a colour image outside ../raw, where the tool materials have theirs.
    bool hasOwnColour(const std::string& name) const;

    const std::map<std::string, assets::Pixels>& all() const { return images_; }

private:
    std::string adoptFirst(const std::string& stem, std::span<const std::string_view> endings,
                           bool isNormalMap);

    const SourceFiles& files_;
    std::map<std::string, assets::Pixels> images_;
};

}  // namespace oiw::mapc
