// Choosing and keeping profiles, in content/menus/profiles.menu or in CoD4's own menu, and what the player is
// told when their file is in trouble.
#pragma once

#include "client/career/careers.h"
#include "client/career/screen.h"

namespace oiw::client {
class Shell;
}

namespace oiw::client::career {

class ProfileScreen final : public Screen {
public:
    ProfileScreen(Shell& shell, Career& career, bool inMatch);

    std::optional<menu::List> list(int feeder) const override;
    bool select(int feeder, int row) override;
    void advance(double seconds) override;

private:
    // What it throws is shown to the player.
    void addDeed(std::string name, std::function<void()> deed);
    void addRetailDeeds();
    void addFileDeeds();
    void listProfiles(const std::string& selected);

    Shell& shell_;
    Career& career_;
    bool inMatch_;
    std::vector<std::string> names_;
    std::string selected_;
    bool descends_ = false;
    std::string path_;
    bool hasOffered_ = false;
};

}  // namespace oiw::client::career
