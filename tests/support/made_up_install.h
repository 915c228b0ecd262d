// A miniature of a retail install, with the traps that community files do not show.
#pragma once

#include <string>

#include "assets/bundle.h"
#include "base/files.h"

namespace oiw::test {

struct InstallForm {
    std::string language = "english";
    bool isUpperCase = false;  // every folder, file and archive entry
};

// Each zone has a raw file "who" that holds the zone's name. Its maps are mp_first and mp_second.
void writeMadeUpInstall(const base::Path& root, const InstallForm& form = {});

assets::RawFile rawFileOf(std::string name, std::string_view text);

// A triangle on the second of two bones, which is 10 inches up.
assets::Model twoBoneModel(std::string name, std::string material);
// Lifts that bone by 2 inches in 10 frames.
assets::Animation liftAnimation(std::string name);

}  // namespace oiw::test
