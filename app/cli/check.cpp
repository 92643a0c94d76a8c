#include <algorithm>
#include <climits>

#include "app/cli/command.h"
#include "core/base/job_queue.h"
#include "core/check/file_check.h"
#include "core/io/presets.h"
#include "core/io/text/json_text.h"
#include "core/model/engine_profile.h"
#include "core/platform/platform.h"

namespace mote::cli {
namespace {

struct Report {
    std::vector<std::pair<std::string, Problem>> found;
    std::vector<std::pair<std::string, Problem>> fixed;
    std::size_t effects = 0;

    std::size_t count(Severity severity) const {
        return static_cast<std::size_t>(
            std::ranges::count(found, severity, [](const auto& entry) { return entry.second.severity; }));
    }
};

// Refuses a wrong call before anything is written.
std::vector<Path> listInputs(const Arguments& arguments, const LoadOptions& options) {
    if (!arguments.has("PATH")) throw Error("name a file or a folder to check; see `mote check --help`");
    std::vector<Path> inputs;
    for (const std::string& name : arguments.texts("PATH")) {
        if (!isFolder(toPath(name))) {
            loadFileOrPreset(name, options);
            if (arguments.has("--fix") && !pathExists(toPath(name)))
                throw Error("{} is a preset, which --fix cannot change; convert it to a file first", name);
            inputs.push_back(toPath(name));
            continue;
        }
        const std::vector<Path> files = listEffectFiles(toPath(name));
        if (std::ranges::none_of(files, [&](const Path& file) { return mayBeEffect(file, options); }))
            throw FileError(toPath(name), "there is no particle effect in it");
        inputs.insert(inputs.end(), files.begin(), files.end());
    }
    return inputs;
}

void repair(const FileCheck& checker, const Path& file, const LoadOptions& options, Report& report) {
    Loaded loaded;
    try {
        loaded = loadEffect(file, options);
    } catch (const Error&) {
        return;  // what the check will report
    }
    try {
        const FileCheck::Repair repair = checker.planRepair(loaded, file);
        if (!repair.files.empty()) writeAndWarn(repair.files);
        for (const Problem& problem : repair.fixed) report.fixed.emplace_back(toText(file), problem);
    } catch (const Error& error) {
        report.found.emplace_back(toText(file),
                                  Problem{{Severity::Error, "", fmt::format("It was not fixed: {}", error.what())}});
    }
}

void check(const FileCheck& checker, const Path& file, const LoadOptions& options, Report& report) {
    try {
        const Loaded loaded = loadFileOrPreset(toText(file), options);
        for (Problem& problem : checker.check(loaded, file)) {
            const Layer* layer = loaded.effect.layers.size() > 1 ? findLayer(loaded.effect, problem.layerId) : nullptr;
            if (layer && !problem.message.starts_with(layer->name + ": "))
                problem.message.insert(0, layer->name + ": ");
            report.found.emplace_back(toText(file), std::move(problem));
        }
    } catch (const NotAnEffect&) {
        return;
    } catch (const Error& error) {
        report.found.emplace_back(toText(file), refusalOf(error, file));
    }
    ++report.effects;
}

Json toJson(const std::vector<std::pair<std::string, Problem>>& problems) {
    Json list = Json::array();
    for (const auto& [file, problem] : problems) {
        const Fix* fix = problem.automaticFix();
        list.push_back({{"file", file},
                        {"key", problem.key},
                        {"severity", nameOf(problem.severity)},
                        {"rule", problem.rule},
                        {"layer", problem.layerId},
                        {"message", problem.message},
                        {"fix", fix ? Json(fix->label) : Json()}});
    }
    return list;
}

void printReport(const Report& report) {
    for (const auto& [file, problem] : report.fixed)
        fmt::print("{}: fixed: {}{}{}.\n", file, problem.key, problem.key.empty() ? "" : ": ",
                   problem.automaticFix()->label);
    for (const auto& [file, problem] : report.found) {
        const Fix* fix = problem.automaticFix();
        fmt::print("{}{} [{}]\n", describe(file, problem), fix ? fmt::format(" Fix: {}.", fix->label) : "",
                   problem.rule);
    }
}

int checkPaths(const Arguments& arguments) {
    FileCheck checker{.budget = {arguments.wholeNumber("--max-particles", 0, 1, INT_MAX),
                                 static_cast<float>(arguments.number("--max-overdraw", 0, 0.001, 1e6)),
                                 arguments.wholeNumber("--max-texture", 0, 1, INT_MAX)}};
    if (arguments.has("--target")) checker.target = profileNamed(arguments.text("--target")).target;
    const std::vector<std::string> names = arguments.texts("PATH");
    const Path folder = names.size() == 1 && isFolder(toPath(names[0])) ? toPath(names[0]) : Path();
    LoadOptions options = loadOptions(arguments, folder);
    const std::vector<Path> inputs = listInputs(arguments, options);

    Report report;
    if (arguments.has("--fix")) {
        checker.indexTextureNames(inputs, options);
        for (std::size_t i = 0; i < inputs.size() && !platform::wasInterrupted(); ++i)
            repair(checker, inputs[i], options, report);
        options = loadOptions(arguments, folder);  // the project has changed
    }
    checker.indexTextureNames(inputs, options);
    std::vector<Report> each(inputs.size());
    sharedWorkers().forEach(inputs.size(), [&](std::size_t i) {
        if (!platform::wasInterrupted()) check(checker, inputs[i], options, each[i]);
    });
    for (const Report& one : each) {
        report.found.insert(report.found.end(), one.found.begin(), one.found.end());
        report.effects += one.effects;
    }

    if (arguments.has("--json")) {
        constexpr auto kOrder =
            std::to_array<std::string_view>({"file", "key", "severity", "rule", "layer", "message"});
        fmt::print("{}", printJson({{"findings", toJson(report.found)}, {"fixed", toJson(report.fixed)}}, kOrder));
    } else {
        printReport(report);
    }
    std::fflush(stdout);
    if (platform::wasInterrupted())
        throw Error("it was interrupted; every fix that was made is listed, and some files were not checked");
    fmt::print(stderr, "{}: {}, {}, {}\n", counted(report.effects, "{} effect", "{} effects"),
               counted(report.count(Severity::Error), "{} error", "{} errors"),
               counted(report.count(Severity::Warning), "{} warning", "{} warnings"),
               counted(report.count(Severity::Note), "{} note", "{} notes"));
    return report.count(Severity::Note) == report.found.size() ? kDone : kFoundProblems;
}

}  // namespace

Command checkCommand() {
    using Kind = Parameter::Kind;
    return {"check",
            "Say what will go wrong in the game, and fix it",
            {{"PATH", "Effects' files, presets' names, or folders to search", Kind::Many},
             targetParameter(),
             {"--fix", "Apply the safe fixes to warnings and errors, in place", Kind::Flag},
             {"--json", "Print JSON", Kind::Flag},
             {.name = "--max-particles", .help = "Budget: particles alive at once", .placeholder = "N"},
             {.name = "--max-overdraw", .help = "Budget: screens that the particles cover", .placeholder = "N"},
             {.name = "--max-texture", .help = "Budget: pixels along a texture's side", .placeholder = "N"},
             axesParameter(),
             encodingParameter()},
            checkPaths};
}

}  // namespace mote::cli
