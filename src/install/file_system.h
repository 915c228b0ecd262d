// The game's files: folders and the .iwd archives in them, seen as one tree that ignores letter case.
// docs/installs.md gives the search order. Nothing is ever written.
//
// Const members are safe to call from several threads at once.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "assets/library.h"
#include "base/files.h"
#include "install/virtual_path.h"

namespace oiw::install {

struct Mount {
    base::Path folder;
    assets::Family family = assets::Family::Game;
    std::string language = "english";  // whose localized_*.iwd count
    // For an install's main folder, where only iw_*.iwd and the localized archives count.
    bool stockArchivesOnly = false;
    bool warnsOfDamage = true;
};

struct FoundFile {
    base::Bytes bytes;
    std::string sourceName;  // where it lies, for errors
};

enum class MountId : uint32_t {};

class FileSystem {
public:
    FileSystem();
    ~FileSystem();
    FileSystem(const FileSystem&) = delete;
    FileSystem& operator=(const FileSystem&) = delete;

    // Within a family a later mount wins. An archive that cannot be opened is left out with a warning.
    MountId mount(const Mount& mount);
    void unmount(MountId mount);

    bool contains(const VirtualPath& path) const;

    // The files directly in a folder, sorted.
    std::vector<VirtualPath> list(const VirtualPath& folder) const;

    // Nothing where no layer has the file. Throws if the winning one is damaged.
    std::optional<FoundFile> read(const VirtualPath& path) const;

private:
    struct Layer;
    void addLayer(std::unique_ptr<Layer> layer);

    std::vector<std::unique_ptr<Layer>> layers_;  // the winner first
    uint32_t mountCount_ = 0;
};

}  // namespace oiw::install
