#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/io/load.h"

namespace mote::cli {

constexpr int kDone = 0;
constexpr int kFoundProblems = 1;
constexpr int kRefused = 2;

struct Parameter {
    enum class Kind { Optional, Required, Flag, Many, Repeated };

    std::string name;  // "FILE" for a positional one; "--size"; or "-o,--output"
    std::string help;
    Kind kind = Kind::Optional;
    std::string placeholder{};  // for its value in the help
};

// What was given, under each parameter's last name. The typed getters throw Error for a value that does not fit.
class Arguments {
public:
    void set(const std::string& name, std::vector<std::string> values) { values_[name] = std::move(values); }

    bool has(const std::string& name) const { return values_.contains(name); }
    // Empty if it was not given.
    std::string text(const std::string& name) const;
    std::vector<std::string> texts(const std::string& name) const;
    // `count` numbers with `separator` between them; any number of them if `count` is 0.
    std::vector<double> numbers(const std::string& name, char separator, std::size_t count, double min,
                                double max) const;
    std::vector<int> wholeNumbers(const std::string& name, char separator, std::size_t count, int min, int max) const;
    double number(const std::string& name, double fallback, double min, double max) const;
    int wholeNumber(const std::string& name, int fallback, int min, int max) const;

private:
    std::map<std::string, std::vector<std::string>> values_;
};

struct Command {
    std::string name;
    std::string help;
    std::vector<Parameter> parameters;
    // Returns the exit status, or throws Error.
    std::function<int(const Arguments&)> run;
};

Command presetsCommand();
Command infoCommand();
Command convertCommand();
Command reduceCommand();
Command renderCommand();
Command traceCommand();
Command checkCommand();
Command benchCommand();
Command bakeCommand();
Command galleryCommand();
Command referenceCommand();

// Parameters that several commands take.
Parameter fileParameter();
Parameter axesParameter();
Parameter encodingParameter();
Parameter targetParameter();
Parameter seedParameter();
Parameter pngOutputParameter();
Parameter variantParameter();
Parameter valueParameter();
Parameter qualityParameter();
Parameter triggerParameter();

Path pngOutput(const Arguments& arguments);
std::optional<Color> backgroundArgument(const Arguments& arguments);
// `folder` is the one that the command searches, if any.
LoadOptions loadOptions(const Arguments& arguments, const Path& folder = {});
// With --quality, --variant and --parameter applied.
Effect chosenVariant(const Arguments& arguments, Effect effect);
// Those of --trigger, in order.
std::vector<Firing> firingsArgument(const Arguments& arguments, const Effect& effect, float fps);
// FILE, with those three, --axes, --encoding, --target and --seed applied.
Loaded loadArgument(const Arguments& arguments);

// Says on standard error what a file could not keep. From then on, Ctrl+C only makes platform::wasInterrupted() true,
// so that no temporary file is left.
void writeAndWarn(std::span<const OutputFile> files);

// Writes its files, and tells on standard error what was found in the input and what the output does not keep.
void writePlan(const SavePlan& plan, const std::string& input, const Findings& findings, const Path& output);
// The same, and then lists the files.
void carryOut(const SavePlan& plan, const std::string& input, const Findings& findings, const Path& output);

// "file: warning: key: message".
std::string describe(std::string_view file, const Finding& finding);
// Tells of those that are not notes, on standard error.
void warnOf(std::string_view file, const Findings& findings);

}  // namespace mote::cli
