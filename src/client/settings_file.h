// The file that holds a player's settings: JSON, with a version and a section of texts for each kind of
// entry.
//
//     {"version": 1, "settings": {"cg_fov": "80"}, "bindings": {"X": "+melee", "V": ""}}
//
// Whatever else it holds survives a save.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "base/files.h"

namespace oiw::client {

inline constexpr int settingsVersion = 1;

struct SavedSettings {
    using Section = std::map<std::string, std::string>;

    int version = settingsVersion;
    Section settings;  // by their names in lower case
    Section bindings;  // those that differ from the default layout, by keys in capitals
};

// Throws, naming `source` and the cause, if the text is damaged.
SavedSettings parseSettings(std::string_view text, std::string_view source);

class SettingsFile {
public:
    // A damaged file is renamed, with a warning. With an empty path, the entries last only as long as this.
    explicit SettingsFile(base::Path path);

    const base::Path& path() const { return path_; }
    const SavedSettings& entries() const { return entries_; }
    SavedSettings& entries() { return entries_; }

    // Writes the entries that have changed into the file as it is now, so two games can share it. A failure
    // is a warning, and the next call tries again.
    void save();

private:
    // The file's text, or nothing where there is none or it has just been set aside. Throws if it is there
    // and cannot be read.
    std::optional<std::string> readOrSetAside() const;

    base::Path path_;
    SavedSettings entries_;
    SavedSettings written_;
    std::string lastFailure_;
};

}  // namespace oiw::client
