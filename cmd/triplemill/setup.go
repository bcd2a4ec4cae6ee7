package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"triplemill/models/onnxruntime"
)

func init() { root.AddCommand(setupCommand()) }

func setupCommand() *cobra.Command {
	var gpu bool
	var folder string
	command := &cobra.Command{
		Use:   "setup",
		Short: "Install ONNX Runtime, which runs the model",
		Long: "Setup downloads Microsoft's ONNX Runtime " + onnxruntime.Version + " from PyPI, or from the index that\n" +
			"PIP_INDEX_URL names, checks its SHA-256 and prints the library's path. It needs no Python.",
		Example: "  triplemill setup\n  triplemill setup --gpu",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) (err error) {
			if folder == "" {
				if folder, err = onnxruntime.UserFolder(gpu); err != nil {
					return err
				}
			}
			fmt.Fprintf(command.ErrOrStderr(), "Downloading ONNX Runtime %s\n", onnxruntime.Version)
			library, err := onnxruntime.Install(command.Context(), folder, gpu)
			if err != nil {
				return err
			}
			_, err = fmt.Fprintln(command.OutOrStdout(), library)
			return err
		},
	}
	command.Flags().BoolVar(&gpu, "gpu", false, "install the build for NVIDIA GPUs, which uses this machine's CUDA 13 and cuDNN 9")
	command.Flags().StringVar(&folder, "dir", "", "the `folder` to install in (default: under ~/.local/share/triplemill)")
	return command
}
