// Gets the other games' weapons of one player's classes into the match. Where the match will not have one,
// the nearest of its own stands in, and the player is told.
#pragma once

#include "client/online/hud_feature.h"
#include "profile/classes.h"
#include "server/hosted_match.h"

namespace oiw::client {

class Quartermaster final : public HudFeature {
public:
    // Adds `class`. All three must outlive it.
    Quartermaster(Shell& shell, const server::HostedMatch& match, net::Wishes& wishes);

    // As the match can give it now. Throws for a class that the rules forbid.
    sim::Loadout outfit(const profile::CustomClass& custom);
    // The player has chosen a class by that response of the menus, such as "custom1".
    void noteChoice(const std::string& response);

    void advance(double seconds) override;

private:
    void draw(ui::Canvas& canvas) const override;

    void request(const std::string& name) const;
    void requestClasses();
    bool isAwaited(const std::string& name) const;
    std::string standInFor(const std::string& name, sim::WeaponId otherwise, sim::WeaponId taken);
    sim::Loadout outfit(std::span<const std::string> words);
    void chooseWords(base::Arguments arguments);
    std::optional<profile::CustomClass> customClassOf(const std::string& response) const;
    std::vector<std::string> namesInChoice() const;
    void applyChoice();
    std::string reasonFor(const std::string& name) const;
    std::vector<std::string> excusesFor(std::span<const std::string> names) const;
    void holdTeam(double seconds);

    const server::HostedMatch& match_;
    server::Armoury& armoury_;
    net::Wishes& wishes_;
    std::vector<std::string>& choice_;  // the seat's
    uint64_t careerRevision_ = 0;
    size_t armouryRevision_ = 0;
    // From this machine's install, of those that the match has refused.
    std::map<std::string, std::vector<assets::Weapon>> figures_;
    std::map<std::string, sim::WeaponId> standIns_;  // the latest for each name

    bool isAnswerDue_ = false;  // for the chosen class
    double waited_ = 0;
    std::optional<sim::Allegiance> heldTeam_;
    std::vector<std::string> notice_;
    double noticeAge_ = 0;
};

}  // namespace oiw::client
