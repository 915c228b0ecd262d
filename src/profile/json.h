// A profile as a JSON file, to keep or to take to another machine. docs/career.md gives the format.
#pragma once

#include "base/files.h"
#include "profile/saved.h"

namespace oiw::profile {

class Store;

std::string toJson(const SavedProfile& profile);
// Throws, naming `source`.
SavedProfile fromJson(std::string_view text, std::string_view source);

// These throw. An import never replaces a profile, and gives the name of the new one.
void exportProfile(const Store& store, std::string_view name, const base::Path& file);
std::string importProfile(Store& store, const base::Path& file);

}  // namespace oiw::profile
